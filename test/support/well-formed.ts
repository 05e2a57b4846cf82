const BLUEPRINT_EDIT = { changes: [{ key: 'skeleton', revision: 1, patch: [] }] };

/** By operation, a body or query that gets as far as looking for the task. */
export const WELL_FORMED: Record<string, object> = {
  approve: { approvalId: 'a', action: 'reject' },
  editOutline: { revision: 1, title: 'Tides' },
  editSection: { sectionId: 's1', markdown: 'Text.', revision: 1 },
  rewriteSection: { sectionId: 's1', instruction: 'Be brief.' },
  addSource: { title: 'Notes', text: 'Text.' },
  removeSource: { sourceId: 'a' },
  waiveFindings: { findingIds: ['a'], reason: 'Checked.' },
  citePassage: { findingId: 'a', sourceId: 'a', quote: 'Text.' },
  restoreRevision: { key: 'outline', revision: 1 },
  submitTask: { approvalId: 'a' },
  resolveComment: { commentId: 'c1' },
  reassignTask: { owner: 'admin' },
  shareTask: { sharedWith: [] },
  deriveTask: { language: 'zh' },
  clearFlag: { reason: 'Checked.' },
  getPreview: { channel: 'file' },
  skipDelivery: { channel: 'file', reason: 'Closed.' },
  placeHold: { reason: 'A lawsuit' },
  releaseHold: { holdId: 'h1', reason: 'Settled' },
  eraseTask: { reason: 'Asked' },
  previewBlueprintEdit: BLUEPRINT_EDIT,
  editBlueprint: BLUEPRINT_EDIT,
  requestBlueprintChange: { instruction: 'Add a note.' },
  compareRevisions: { key: 'outline', from: '1', to: '2' },
};
