import { attributesOf, idsOf, isNumeric, pathsOf, splitPath } from '../contracts/attributes.js';
import type { Dashboard, Pages } from '../contracts/presentation.js';
import type { Design } from '../parts/design.js';
import type { Report } from './finding.js';

export function checkPages(pages: Pages, report: Report, design: Design): void {
  const { list, detail, forms } = pages;
  const entity = design.entities.get(pages.entity);
  if (!entity) return;
  const [paths, actions] = [pathsOf(entity, design.entities), design.actionsOn(entity.id)];
  const own = idsOf(actions);
  for (const name of ['list', 'detail'] as const) {
    const page = pages[name];
    if (page.fields.length === 0)
      report.add('pages.no_data', `/${name}/fields`, 'The page shows no field.');
    report.distinct('pages.duplicate_id', `/${name}/fields`, page.fields);
    report.distinct('pages.duplicate_id', `/${name}/actions`, page.actions);
    for (const [at, field] of page.fields.entries()) {
      report.known('pages.unknown_field', `/${name}/fields/${at}`, field, paths);
    }
    for (const [at, action] of page.actions.entries()) {
      report.known('pages.unknown_action', `/${name}/actions/${at}`, action, own);
    }
  }
  const formed = forms.map(({ action }) => action);
  report.distinct('pages.duplicate_id', '/forms', formed);
  for (const [at, action] of formed.entries()) {
    report.known('pages.unknown_action', `/forms/${at}/action`, action, own);
  }

  // A relation is shown by any field of the record that it leads to.
  const shown = [...list.fields, ...detail.fields].map(splitPath).map(({ on, name }) => on ?? name);
  for (const id of attributesOf(entity).keys()) {
    if (!shown.includes(id))
      report.add('pages.field_not_shown', '/detail/fields', `No page shows "${id}".`);
  }
  for (const { id, kind, inputs } of actions) {
    if (!list.actions.includes(id) && !detail.actions.includes(id)) {
      const path = kind === 'create' ? '/list/actions' : '/detail/actions';
      report.add('pages.action_not_offered', path, `No page offers "${id}".`);
    }
    if (inputs.length > 0 && !formed.includes(id)) {
      report.add('pages.form_missing', '/forms', `"${id}" has inputs, so it needs a form.`);
    }
  }
}

export function checkDashboard({ role, widgets }: Dashboard, report: Report, design: Design): void {
  if (widgets.length === 0)
    report.add('dashboard.no_data', '/widgets', 'The dashboard shows nothing.');
  const open = design.get('role', role)?.navigation ?? [];
  for (const [at, { entity: id, measure, field, state }] of widgets.entries()) {
    const path = `/widgets/${at}`;
    const entity =
      report.known('dashboard.closed_entity', `${path}/entity`, id, open) &&
      design.entities.get(id);
    if (!entity) continue;
    if (state !== null)
      report.known('dashboard.unknown_state', `${path}/state`, state, idsOf(entity.states));
    if (measure !== 'count') {
      report.known(
        'dashboard.bad_measure',
        `${path}/field`,
        String(field),
        idsOf(entity.fields.filter(isNumeric)),
      );
    } else if (field !== null) {
      report.add('dashboard.bad_measure', `${path}/field`, 'A count takes no field. Make it null.');
    }
  }
}
