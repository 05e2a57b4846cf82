import { Body, Controller, Param, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Allow, CalledBy } from '#access';
import type { Caller } from '#event-log';
import { ActionRoute, NoFields, pageSchema, ReadRoute, type Page } from '#rest';
import { RetryNotice, SendTest } from './commands.js';
import { ListDestinations, ListNotices, NoticeFilter } from './queries.js';
import { DestinationView, NoticeView } from './views.js';

@ApiTags('notices')
@Controller('api/v1')
export class NoticesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Allow('auditor')
  @ReadRoute('notices', 'What was sent, or is to be, newest first', pageSchema(NoticeView))
  listNotices(@Query({ schema: NoticeFilter }) filter: NoticeFilter): Promise<Page<NoticeView>> {
    return this.queries.execute(new ListNotices(filter));
  }

  @Allow('admin')
  @ActionRoute('notices/:id/retry', 'Send a notice that failed again', NoticeView, 202)
  retryNotice(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Caller,
  ): Promise<NoticeView> {
    return this.commands.execute(new RetryNotice(id, by));
  }

  @Allow('auditor')
  @ReadRoute(
    'notice-destinations',
    'Where notices go, without the URLs',
    pageSchema(DestinationView),
  )
  async listNoticeDestinations(): Promise<Page<DestinationView>> {
    return { items: await this.queries.execute(new ListDestinations()), nextCursor: null };
  }

  @Allow('admin')
  @ActionRoute('notice-destinations/:name/test', 'Queue a test notice', NoticeView, 202)
  testNoticeDestination(
    @Param('name') name: string,
    @Body({ schema: NoFields }) _body: unknown,
    @CalledBy() by: Caller,
  ): Promise<NoticeView> {
    return this.commands.execute(new SendTest(name, by));
  }
}
