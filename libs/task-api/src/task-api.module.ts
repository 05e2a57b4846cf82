import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Answers } from './answers.js';
import { ChangesController } from './changes.controller.js';
import { ApproveHandler } from './commands/approve.js';
import { CancelTaskHandler } from './commands/cancel-task.js';
import { CreateTaskHandler } from './commands/create-task.js';
import { RetryTaskHandler } from './commands/retry-task.js';
import { StartTaskHandler } from './commands/start-task.js';
import { ForkPins } from './forks/fork-pins.js';
import { ForkTaskHandler } from './forks/fork-task.js';
import { ForksController } from './forks/forks.controller.js';
import { ListForksHandler } from './forks/list-forks.js';
import { ListChanges } from './list-changes.js';
import { LiveEvents } from './live-events.js';
import { GetCallsHandler, GetEventsHandler, GetToolCallsHandler } from './queries/get-history.js';
import { FindUnfinishedHandler } from './queries/find-unfinished.js';
import { GetTaskHandler } from './queries/get-task.js';
import { GetTimelineHandler } from './queries/get-timeline.js';
import { ListApprovalsHandler } from './queries/list-approvals.js';
import { ListTasksHandler } from './queries/list-tasks.js';
import { GetCallHandler, GetMomentsHandler, GetSpansHandler } from './replay/history-queries.js';
import { HistoryController } from './replay/history.controller.js';
import { GetPromptsHandler } from './replay/prompts.js';
import { GetDiffHandler, GetReplayHandler } from './replay/queries.js';
import { ReplayController } from './replay/replay.controller.js';
import { TaskScopes } from './scope/task-scopes.js';
import { ApprovalRules } from './signoff/approval-rules.js';
import { ChangeSignoffHandler } from './signoff/commands.js';
import { SignoffController } from './signoff/signoff.controller.js';
import { GetStandingHandler } from './signoff/standing.js';
import { TaskGuard } from './signoff/task-guard.js';
import { TargetsController } from './targets.controller.js';
import { TaskCommandsController } from './task-commands.controller.js';
import { TaskQueriesController } from './task-queries.controller.js';
import { TaskStreams } from './task-streams.js';

@Module({
  controllers: [
    TaskCommandsController,
    TaskQueriesController,
    ReplayController,
    HistoryController,
    ForksController,
    TargetsController,
    SignoffController,
    ChangesController,
  ],
  exports: [TaskStreams, Answers, ApprovalRules, TaskGuard, TaskScopes, CreateTaskHandler],
  providers: [
    TaskStreams,
    Answers,
    ListChanges,
    LiveEvents,
    ApprovalRules,
    TaskScopes,
    TaskGuard,
    { provide: APP_GUARD, useExisting: TaskGuard },
    ChangeSignoffHandler,
    GetStandingHandler,
    CreateTaskHandler,
    StartTaskHandler,
    ApproveHandler,
    CancelTaskHandler,
    RetryTaskHandler,
    GetTaskHandler,
    GetEventsHandler,
    GetCallsHandler,
    GetToolCallsHandler,
    GetReplayHandler,
    GetDiffHandler,
    GetMomentsHandler,
    GetSpansHandler,
    GetCallHandler,
    GetPromptsHandler,
    ForkPins,
    ForkTaskHandler,
    ListForksHandler,
    GetTimelineHandler,
    ListTasksHandler,
    FindUnfinishedHandler,
    ListApprovalsHandler,
  ],
})
export class TaskApiModule {}
