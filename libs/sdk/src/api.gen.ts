// Generated from the OpenAPI document by `npm run sdk:generate`. Do not edit.
export interface paths {
  '/healthz': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The process is up */
    get: operations['health'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/readyz': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The database and every projection can answer */
    get: operations['readiness'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/projections': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Each projection, with its progress and errors */
    get: operations['listProjections'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/projections/{name}/rebuild': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Start building a new table, to be swapped in */
    post: operations['rebuildProjection'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/projections/{name}/check': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Start building a new table, to be compared with the live one */
    post: operations['checkProjection'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/projections/{name}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Cancel a rebuild or a check, or clear away one that failed */
    post: operations['cancelProjectionBuild'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/auth/sign-in': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Sign in with a password, and get a session cookie */
    post: operations['signIn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/auth/link': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Sign in with a single-use link, and get a session cookie */
    post: operations['signInByLink'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/auth/sign-out': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** End the cookie's session, if it has one */
    post: operations['signOut'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/auth/provider': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The OpenID Connect provider */
    get: operations['getProvider'];
    put?: never;
    /** Start signing in at the provider */
    post: operations['startProviderSignIn'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/auth/provider/callback': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Where the provider sends the browser back to */
    get: operations['finishProviderSignIn'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who you are, and the roles that your credential gives */
    get: operations['getMe'];
    put?: never;
    /** Change your name */
    post: operations['renameMe'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/password': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Set your password, which ends your other sessions */
    post: operations['setPassword'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/tokens': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Your API tokens, oldest first */
    get: operations['listMyTokens'];
    put?: never;
    /** Make an API token */
    post: operations['createToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/me/tokens/{id}/revoke': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Revoke one of your API tokens */
    post: operations['revokeMyToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/people': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Everyone's name and roles */
    get: operations['listPeople'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/users': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every user, with how they sign in */
    get: operations['listUsers'];
    put?: never;
    /** Add a user */
    post: operations['addUser'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/users/{username}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Change, disable or enable a user */
    post: operations['changeUser'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/users/{username}/link': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Make a link that signs a user in once */
    post: operations['issueLink'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/users/{username}/tokens': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A user's API tokens, oldest first */
    get: operations['listUserTokens'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/users/{username}/tokens/{id}/revoke': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Revoke a user's API token */
    post: operations['revokeUserToken'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Tasks, newest first */
    get: operations['listTasks'];
    put?: never;
    /** Create a task */
    post: operations['createTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/start': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Start a task that was created with start: false */
    post: operations['startTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/approve': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Approve, reject or request changes at the open gate */
    post: operations['approve'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Cancel a task, aborting its calls in flight */
    post: operations['cancelTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Carry on with a failed task */
    post: operations['retryTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A task */
    get: operations['getTask'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/events': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The events of a task; live with "Accept: text/event-stream" */
    get: operations['getEvents'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/calls': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The model calls of a task */
    get: operations['getCalls'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/tool-calls': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The tool calls of a task */
    get: operations['getToolCalls'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/timeline': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What happened in a task, in words */
    get: operations['getTimeline'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/approvals': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Open gates, oldest first */
    get: operations['listApprovals'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/replay': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A task's artifacts, decisions, time and cost at a point */
    get: operations['getReplay'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/diff': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What changed between two points */
    get: operations['getDiff'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/fork': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Make a new task from a point of this one, with any changes */
    post: operations['forkTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/forks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The forks of a task, at any depth, oldest first */
    get: operations['listForks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/targets': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The kinds of content that a task can ask for */
    get: operations['listTargets'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/standing': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What the caller may do with a task */
    get: operations['getStanding'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/submit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Put the draft before the approvers */
    post: operations['submitTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/resolve-comment': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Mark a comment as dealt with */
    post: operations['resolveComment'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/reassign': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give a task to another author */
    post: operations['reassignTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/share': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Say who else may see a task and work on it */
    post: operations['shareTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/apply-rule': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Put a task under its target's present approval rule */
    post: operations['applyRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/approval-rules': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The approval rule of each target */
    get: operations['listRules'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/approval-rules/{target}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Set the rule for tasks that start from now on */
    post: operations['setRule'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/changes': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Hear when lists, or one task, have changed */
    get: operations['followChanges'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/citations/check': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Check claims against their sources */
    post: operations['checkCitations'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/confirm-outline': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Confirm the outline at its gate, with any changes */
    post: operations['confirmOutline'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/edit-outline': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Change the outline, at any time before publishing */
    post: operations['editOutline'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/edit-section': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Replace the text of a section */
    post: operations['editSection'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/rewrite-section': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Have a section rewritten to an instruction */
    post: operations['rewriteSection'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/add-source': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Add a source */
    post: operations['addSource'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/remove-source': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Remove a source */
    post: operations['removeSource'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/waive-findings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Accept findings as they are, with a reason */
    post: operations['waiveFindings'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/cite-passage': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give a finding's sentence a passage of a source */
    post: operations['citePassage'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/restore-revision': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Bring back an earlier revision */
    post: operations['restoreRevision'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/revisions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Revisions of the outline and the sections */
    get: operations['listRevisions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/revisions/compare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What changed between two revisions */
    get: operations['compareRevisions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/sources/{sourceId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A source's text, even if since removed */
    get: operations['getSource'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/sources/read': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** The text of a file, to be given as a source */
    post: operations['readSourceFile'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/log/checkpoint': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A signed checkpoint of the log as it is now, to keep */
    get: operations['getCheckpoint'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/log/verify': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Verify the whole log */
    post: operations['verifyLog'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/retention': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Legal holds, and whether a task can be erased */
    get: operations['getRetention'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/hold': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Put a task under a legal hold */
    post: operations['placeHold'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/release-hold': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Release a legal hold */
    post: operations['releaseHold'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Remove an ended task's texts for good */
    post: operations['eraseTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/erasures': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who erased which task and why, newest first */
    get: operations['listErasures'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/dossier': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A task's signed dossier */
    get: operations['getDossier'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/register': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The signed register of what was published, with the dossiers */
    get: operations['getRegister'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    Projection: {
      name: string;
      version: number;
      /**
       * @description A foreign projection is one that only another release has.
       * @enum {string}
       */
      state: 'live' | 'building' | 'halted' | 'unbuilt' | 'foreign';
      /** @description Of the live table, or of the first build until there is one. */
      position: number;
      lag: number;
      error: {
        eventId: number;
        type: string;
        streamId: string;
        reason: string;
        /** @description The error's own message, which may quote the event. */
        detail: string;
      } | null;
      /** @description Every table that it has, of any version. */
      builds: components['schemas']['ProjectionBuild'][];
    };
    ProjectionBuild: {
      table: string;
      version: number;
      /** @description It is of the version that this process runs. */
      current: boolean;
      /** @enum {string} */
      kind: 'live' | 'rebuild' | 'check';
      /** @enum {string} */
      state: 'serving' | 'unused' | 'running' | 'paused' | 'failed' | 'finished';
      /** @description The table holds every event up to this id. */
      position: number;
      lag: number;
      eventsPerSecond: number | null;
      secondsLeft: number | null;
      usedAt: string;
      error: {
        eventId: number;
        type: string;
        streamId: string;
        reason: string;
        /** @description The error's own message, which may quote the event. */
        detail: string;
      } | null;
      check: {
        /** @description Both tables were compared as of this event. */
        position: number;
        rows: number;
        differing: number;
        /** @description The first 100. */
        differences: {
          key: {
            [key: string]: string | number;
          };
          /**
           * @description What is wrong with the live row.
           * @enum {string}
           */
          kind: 'changed' | 'missing' | 'extra';
          columns: string[];
        }[];
      } | null;
    };
    Me: {
      /** @description As events name them. */
      actor: string;
      username: string;
      name: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      disabled: boolean;
      email: string | null;
      hasPassword: boolean;
      /** @description Tied to an account at the OpenID Connect provider. */
      connected: boolean;
      hasSignedIn: boolean;
      /** @enum {string} */
      via: 'password' | 'link' | 'provider' | 'token' | 'admin_token';
      /**
       * @description What setting a password takes, in this session.
       * @enum {string}
       */
      passwordChange: 'free' | 'needs_current' | 'unavailable';
    };
    ApiToken: {
      id: string;
      name: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      /** @enum {string} */
      status: 'active' | 'expired' | 'revoked';
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      expiresAt: string | null;
    };
    NewApiToken: {
      name: string;
      /** @description By default, those that you have now. */
      roles?: ('author' | 'approver' | 'auditor' | 'admin')[];
      /**
       * Format: date-time
       * @description By default, in 90 days. Null is never.
       */
      expiresAt?: string | null;
    };
    CreatedApiToken: {
      id: string;
      name: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      /** @enum {string} */
      status: 'active' | 'expired' | 'revoked';
      /** Format: date-time */
      createdAt: string;
      /** Format: date-time */
      expiresAt: string | null;
      /** @description Shown only this once. */
      token: string;
    };
    Person: {
      /** @description As events name them. */
      actor: string;
      username: string;
      name: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      disabled: boolean;
    };
    Account: {
      /** @description As events name them. */
      actor: string;
      username: string;
      name: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      disabled: boolean;
      email: string | null;
      hasPassword: boolean;
      /** @description Tied to an account at the OpenID Connect provider. */
      connected: boolean;
      hasSignedIn: boolean;
    };
    NewUser: {
      username: string;
      name?: string;
      /**
       * Format: email
       * @description Lets in whoever the OpenID Connect provider has verified to own it.
       */
      email?: string;
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      /** @description Without one, send the person a sign-in link. */
      password?: string;
    };
    UserChanges: {
      name?: string;
      /**
       * Format: email
       * @description Lets in whoever the OpenID Connect provider has verified to own it.
       */
      email?: string | null;
      roles?: ('author' | 'approver' | 'auditor' | 'admin')[];
      disabled?: boolean;
      /**
       * @description Unties the user from their account at the provider.
       * @enum {boolean}
       */
      connected?: false;
    };
    SignInLink: {
      username: string;
      url: string;
      /** Format: date-time */
      expiresAt: string;
    };
    NewTask: {
      brief: string;
      target?: string;
      /** @description The task starts unless this is false. */
      start?: boolean;
      /** @description The most tokens that its calls may take. By default, TASK_TOKEN_BUDGET. */
      tokenBudget?: number;
      /**
       * Sources
       * @description Every fact comes from these.
       */
      sources?: components['schemas']['NewSource'][];
      /**
       * Language
       * @description By default, the brief's language.
       * @enum {string}
       */
      language?: 'zh' | 'en';
      /**
       * Length
       * @description Words for English, characters for Chinese.
       */
      targetLength?: number;
      /** Type of article */
      articleType?: string;
      /** Audience */
      audience?: string;
      /** Tone */
      tone?: string;
      /** @description Notes go to the agents. Terms are also checked by program. */
      constraints?:
        | (string | string[])
        | {
            /** Notes for the agents */
            notes?: string | string[];
            /** Forbidden terms */
            forbiddenTerms?: string[];
            /** Required terms */
            requiredTerms?: string[];
          };
      /** Confirm the outline first */
      confirmOutline?: boolean;
    };
    Task: {
      id: string;
      status: string;
      /** @description The seq of the latest event that this reflects. */
      version: number;
      target: string;
      brief: string;
      title: string | null;
      approval: {
        id: string;
        kind: string;
        note: string | null;
        /** @description Why it cannot be approved as it stands. */
        blocker: string | null;
      } | null;
      signoff: {
        owner: string;
        /** @description Everyone who has ever owned it. */
        authors: string[];
        sharedWith: string[];
        rule: {
          /** @description The actors who may approve. Null for anyone with the approver role. */
          approvers: string[] | null;
          /** @description How many different people must approve. */
          needed: number;
          /** @description An author who is also an approver may approve their own task. */
          authorMay: boolean;
          /** @description An author reads and submits the draft before approvers see it. */
          submit: boolean;
        };
        /** @description The open gate, with a hash of what it covers. */
        gate: {
          kind: string;
          content: string;
        } | null;
        /** @description It holds for as long as the content is the same. */
        submission: {
          by: string;
          content: string;
          comment: string | null;
        } | null;
        /** @description Who has approved at the open gate. */
        votes: string[];
        openComments: number;
        /** @enum {string|null} */
        waitsFor: 'author' | 'approver' | null;
        /** @description It has come before the approvers, who can see it from then on. */
        offered: boolean;
        /** @description The seq of each person's latest submission or decision. */
        actedAt: {
          by: string;
          seq: number;
        }[];
      };
      usage: {
        /** @description Replies received. */
        calls: number;
        inputTokens: number;
        outputTokens: number;
        /** @description The part of the input that the endpoint had cached. */
        cachedTokens: number;
        totalTokens: number;
        /** @description The endpoint reported no usage for some of the calls. */
        estimated: boolean;
        /** @description Null unless every call had a price. */
        cost: number | null;
        byStage: {
          [key: string]: {
            /** @description Replies received. */
            calls: number;
            inputTokens: number;
            outputTokens: number;
            /** @description The part of the input that the endpoint had cached. */
            cachedTokens: number;
            totalTokens: number;
            /** @description The endpoint reported no usage for some of the calls. */
            estimated: boolean;
            /** @description Null unless every call had a price. */
            cost: number | null;
          };
        };
      };
      /** @description The cap on usage.totalTokens. */
      tokenBudget: number | null;
      error: {
        code: string;
        message: string;
        stage: string | null;
      } | null;
      /** @description The built-in extractive writer was used, not a model. */
      extractive: boolean;
      published: {
        channel: string;
        location: string;
      }[];
      /** @description `lineage` lists every ancestor, nearest first. */
      forkedFrom: {
        taskId: string;
        seq: number;
        lineage: string[];
      } | null;
      createdBy: string;
      createdAt: string;
      updatedAt: string;
      started: boolean;
      /** @description The one that is under way. */
      stage: string | null;
      comments: {
        id: string;
        text: string;
        key: string | null;
        quote: string | null;
        by: string;
        resolution: {
          by: string;
          reply: string | null;
        } | null;
      }[];
      sources: {
        id: string;
        title: string;
        url: string | null;
        characters: number;
      }[];
      cards: {
        sourceId: string;
        /** @description The offset in the source's text, in UTF-16 code units. */
        start: number;
        /** @description Verbatim from the source. */
        quote: string;
        id: string;
        /** @enum {string} */
        kind: 'fact' | 'quote' | 'example' | 'risk';
        primary: boolean;
        text: string;
      }[];
      outline: components['schemas']['Outline'] | (never | null);
      article: components['schemas']['Article'] | (never | null);
    };
    Verdict: {
      approvalId: string;
      /** @enum {string} */
      action: 'approve' | 'reject' | 'request_changes';
      comment?: string;
      /** @description With these, a request for changes goes to the author and not to the agents. */
      comments?: {
        text: string;
        /** @description What it is about, such as section:s2. */
        key?: string;
        /** @description The sentence that it is about. */
        quote?: string;
      }[];
      /** @description The new cap, when approving a budget gate. By default, twice the present one. */
      tokenBudget?: number;
      /** @description When approving a delivery_unknown gate: the text is here already, so send nothing. */
      location?: string;
    };
    TaskSummary: {
      id: string;
      status: string;
      /** @description The seq of the latest event that this reflects. */
      version: number;
      target: string;
      brief: string;
      title: string | null;
      approval: {
        id: string;
        kind: string;
        note: string | null;
        /** @description Why it cannot be approved as it stands. */
        blocker: string | null;
      } | null;
      signoff: {
        owner: string;
        /** @description Everyone who has ever owned it. */
        authors: string[];
        sharedWith: string[];
        rule: {
          /** @description The actors who may approve. Null for anyone with the approver role. */
          approvers: string[] | null;
          /** @description How many different people must approve. */
          needed: number;
          /** @description An author who is also an approver may approve their own task. */
          authorMay: boolean;
          /** @description An author reads and submits the draft before approvers see it. */
          submit: boolean;
        };
        /** @description The open gate, with a hash of what it covers. */
        gate: {
          kind: string;
          content: string;
        } | null;
        /** @description It holds for as long as the content is the same. */
        submission: {
          by: string;
          content: string;
          comment: string | null;
        } | null;
        /** @description Who has approved at the open gate. */
        votes: string[];
        openComments: number;
        /** @enum {string|null} */
        waitsFor: 'author' | 'approver' | null;
        /** @description It has come before the approvers, who can see it from then on. */
        offered: boolean;
        /** @description The seq of each person's latest submission or decision. */
        actedAt: {
          by: string;
          seq: number;
        }[];
      };
      usage: {
        /** @description Replies received. */
        calls: number;
        inputTokens: number;
        outputTokens: number;
        /** @description The part of the input that the endpoint had cached. */
        cachedTokens: number;
        totalTokens: number;
        /** @description The endpoint reported no usage for some of the calls. */
        estimated: boolean;
        /** @description Null unless every call had a price. */
        cost: number | null;
        byStage: {
          [key: string]: {
            /** @description Replies received. */
            calls: number;
            inputTokens: number;
            outputTokens: number;
            /** @description The part of the input that the endpoint had cached. */
            cachedTokens: number;
            totalTokens: number;
            /** @description The endpoint reported no usage for some of the calls. */
            estimated: boolean;
            /** @description Null unless every call had a price. */
            cost: number | null;
          };
        };
      };
      /** @description The cap on usage.totalTokens. */
      tokenBudget: number | null;
      error: {
        code: string;
        message: string;
        stage: string | null;
      } | null;
      /** @description The built-in extractive writer was used, not a model. */
      extractive: boolean;
      published: {
        channel: string;
        location: string;
      }[];
      /** @description `lineage` lists every ancestor, nearest first. */
      forkedFrom: {
        taskId: string;
        seq: number;
        lineage: string[];
      } | null;
      createdBy: string;
      createdAt: string;
      updatedAt: string;
    };
    TaskEvent: {
      seq: number;
      ts: string;
      type: string;
      actor: string;
      payload: {
        [key: string]: unknown;
      };
    };
    ModelCall: {
      seq: number;
      ts: string;
      /** @description The same for each sending of one request. */
      step: string;
      stage: string;
      purpose: string;
      /** @description How many times the same request had been sent before. */
      retries: number;
      error: string | null;
      durationMs: number | null;
      /** @description In a fork: where the call was made. It cost this task nothing. */
      reused: {
        taskId: string;
        seq: number;
      } | null;
      role: string;
      /** @description As asked for. `response.model` is what the endpoint named. */
      model: string;
      promptVersion: number;
      attempt: number;
      /** @description Answered by the extractive writer, so never sent. */
      extractive: boolean;
      /** @description The body as sent. */
      request: {
        model: string;
        messages: {
          role: string;
          content: string;
        }[];
      } & {
        [key: string]: unknown;
      };
      response: {
        model: string;
        content: string;
        reasoning?: string;
        finishReason: string | null;
        tokens?: {
          input: number;
          output: number;
          cached: number;
          /**
           * @description The endpoint reported no usage, or only half.
           * @enum {boolean}
           */
          estimated?: true;
        };
      } | null;
      /** @description In the currency of LLM_PRICE. Null without a price. */
      cost: number | null;
    };
    ToolCall: {
      seq: number;
      ts: string;
      /** @description The same for each sending of one request. */
      step: string;
      stage: string;
      purpose: string;
      /** @description How many times the same request had been sent before. */
      retries: number;
      error: string | null;
      durationMs: number | null;
      /** @description In a fork: where the call was made. It cost this task nothing. */
      reused: {
        taskId: string;
        seq: number;
      } | null;
      tool: string;
      input: unknown;
      /** @description Null until there is one. */
      result: unknown;
    };
    TimelineEntry: {
      seq: number;
      ts: string;
      stage: string | null;
      /** @description The role, tool or person that acted. */
      agent: string;
      message: string;
    };
    OpenApproval: {
      id: string;
      taskId: string;
      kind: string;
      title: string;
      note: string | null;
      extractive: boolean;
      requestedAt: string;
      /** @description When it came to those whom it now waits for. */
      waitingSince: string;
      owner: string;
      /** @enum {string|null} */
      waitsFor: 'author' | 'approver' | null;
      votes: string[];
      needed: number;
      openComments: number;
    };
    Replay: {
      id: string;
      status: string;
      /** @description The seq of the latest event that this reflects. */
      version: number;
      target: string;
      brief: string;
      title: string | null;
      signoff: {
        owner: string;
        /** @description Everyone who has ever owned it. */
        authors: string[];
        sharedWith: string[];
        rule: {
          /** @description The actors who may approve. Null for anyone with the approver role. */
          approvers: string[] | null;
          /** @description How many different people must approve. */
          needed: number;
          /** @description An author who is also an approver may approve their own task. */
          authorMay: boolean;
          /** @description An author reads and submits the draft before approvers see it. */
          submit: boolean;
        };
        /** @description The open gate, with a hash of what it covers. */
        gate: {
          kind: string;
          content: string;
        } | null;
        /** @description It holds for as long as the content is the same. */
        submission: {
          by: string;
          content: string;
          comment: string | null;
        } | null;
        /** @description Who has approved at the open gate. */
        votes: string[];
        openComments: number;
        /** @enum {string|null} */
        waitsFor: 'author' | 'approver' | null;
        /** @description It has come before the approvers, who can see it from then on. */
        offered: boolean;
        /** @description The seq of each person's latest submission or decision. */
        actedAt: {
          by: string;
          seq: number;
        }[];
      };
      usage: {
        /** @description Replies received. */
        calls: number;
        inputTokens: number;
        outputTokens: number;
        /** @description The part of the input that the endpoint had cached. */
        cachedTokens: number;
        totalTokens: number;
        /** @description The endpoint reported no usage for some of the calls. */
        estimated: boolean;
        /** @description Null unless every call had a price. */
        cost: number | null;
        byStage: {
          [key: string]: {
            /** @description Replies received. */
            calls: number;
            inputTokens: number;
            outputTokens: number;
            /** @description The part of the input that the endpoint had cached. */
            cachedTokens: number;
            totalTokens: number;
            /** @description The endpoint reported no usage for some of the calls. */
            estimated: boolean;
            /** @description Null unless every call had a price. */
            cost: number | null;
          };
        };
      };
      /** @description The cap on usage.totalTokens. */
      tokenBudget: number | null;
      error: {
        code: string;
        message: string;
        stage: string | null;
      } | null;
      /** @description The built-in extractive writer was used, not a model. */
      extractive: boolean;
      published: {
        channel: string;
        location: string;
      }[];
      /** @description `lineage` lists every ancestor, nearest first. */
      forkedFrom: {
        taskId: string;
        seq: number;
        lineage: string[];
      } | null;
      createdBy: string;
      createdAt: string;
      updatedAt: string;
      /** @description The open one. */
      gate: {
        approvalId: string;
        kind: string;
        title: string;
        note: string | null;
        blocker: string | null;
        requestedAt: string;
        /** @description The exact revisions that the decision is about. */
        covers: {
          key: string;
          revision: number;
          hash: string;
        }[];
      } | null;
      decisions: components['schemas']['Decision'][];
      /** @description People's changes and waivers. */
      edits: {
        seq: number;
        ts: string;
        by: string;
        summary: string;
      }[];
      /** @description The latest revision of each. */
      artifacts: components['schemas']['Artifact'][];
      stages: {
        /** @description Replies received. */
        calls: number;
        inputTokens: number;
        outputTokens: number;
        /** @description The part of the input that the endpoint had cached. */
        cachedTokens: number;
        totalTokens: number;
        /** @description The endpoint reported no usage for some of the calls. */
        estimated: boolean;
        /** @description Null unless every call had a price. */
        cost: number | null;
        stage: string;
        durationMs: number;
      }[];
      time: {
        /** @description From the creation to the last event, or to the end of the task. */
        totalMs: number;
        /** @description In stages. */
        workingMs: number;
        /** @description For people: at a gate, after a failure, or before the start. */
        waitingMs: number;
        /** @description In the queue, between stages, and delivering. */
        otherMs: number;
      };
    };
    Decision: {
      approvalId: string;
      kind: string;
      title: string;
      note: string | null;
      blocker: string | null;
      requestedAt: string;
      /** @description The exact revisions that the decision is about. */
      covers: {
        key: string;
        revision: number;
        hash: string;
      }[];
      seq: number;
      ts: string;
      by: string;
      /** @enum {string} */
      action: 'approve' | 'reject' | 'request_changes';
      comment: string | null;
      /** @description The new cap, if it raised the budget. */
      tokenBudget: number | null;
    };
    Artifact: {
      key: string;
      revision: number;
      seq: number;
      ts: string;
      /** @description A person, or `agent:<role>`. */
      author: string;
      hash: string;
      /** @description The model call that it came from. */
      step: string | null;
      madeFrom: {
        key: string;
        revision: number;
      }[];
      /** @description Copied from the task that this is a fork of. */
      inherited: boolean;
      /** @description Only if asked for. */
      content?: unknown;
    };
    TaskDiff: {
      from: {
        seq: number;
        ts: string;
        status: string;
        gate: {
          approvalId: string;
          kind: string;
        } | null;
        error: {
          code: string;
          message: string;
          stage: string | null;
        } | null;
      };
      to: {
        seq: number;
        ts: string;
        status: string;
        gate: {
          approvalId: string;
          kind: string;
        } | null;
        error: {
          code: string;
          message: string;
          stage: string | null;
        } | null;
      };
      /** @description Of the replies in between. */
      usage: {
        /** @description Replies received. */
        calls: number;
        inputTokens: number;
        outputTokens: number;
        /** @description The part of the input that the endpoint had cached. */
        cachedTokens: number;
        totalTokens: number;
        /** @description The endpoint reported no usage for some of the calls. */
        estimated: boolean;
        /** @description Null unless every call had a price. */
        cost: number | null;
        byStage: {
          [key: string]: {
            /** @description Replies received. */
            calls: number;
            inputTokens: number;
            outputTokens: number;
            /** @description The part of the input that the endpoint had cached. */
            cachedTokens: number;
            totalTokens: number;
            /** @description The endpoint reported no usage for some of the calls. */
            estimated: boolean;
            /** @description Null unless every call had a price. */
            cost: number | null;
          };
        };
      };
      decisions: components['schemas']['Decision'][];
      edits: {
        seq: number;
        ts: string;
        by: string;
        summary: string;
      }[];
      artifacts: {
        /** @enum {string} */
        change: 'added' | 'changed';
        before: {
          revision: number;
          hash: string;
        } | null;
        key: string;
        revision: number;
        seq: number;
        ts: string;
        /** @description A person, or `agent:<role>`. */
        author: string;
        hash: string;
        /** @description The model call that it came from. */
        step: string | null;
        madeFrom: {
          key: string;
          revision: number;
        }[];
        /** @description Copied from the task that this is a fork of. */
        inherited: boolean;
      }[];
      /** @description Of the article. Null if it is the same. */
      text: {
        /** @description Unified hunks, with one sentence to a line. */
        patch: string;
        /** @description False if the texts were too far apart to match up in time. */
        minimal: boolean;
      } | null;
    };
    ForkRequest: {
      /** @description A seq, or an ISO 8601 time with its zone. */
      at?: number | string;
      brief?: string;
      /** @description For both tiers, or by tier. */
      model?:
        | string
        | {
            fast?: string;
            strong?: string;
          };
      /** @description By role: the text of a prompt's file, or the messages that are to change. */
      prompts?: {
        [key: string]:
          | string
          | {
              system?: string;
              user?: string;
            };
      };
      /** @description Start from the present settings, not the original's. */
      repin?: boolean;
      /** @description Use the other models and prompts only for work that comes after the point. */
      keep?: boolean;
      /** @description The task starts unless this is false. */
      start?: boolean;
      /** @description By default, what the original was created with. */
      tokenBudget?: number;
      /**
       * Language
       * @description By default, the brief's language.
       * @enum {string}
       */
      language?: 'zh' | 'en';
      /**
       * Length
       * @description Words for English, characters for Chinese.
       */
      targetLength?: number;
      /** Type of article */
      articleType?: string;
      /** Audience */
      audience?: string;
      /** Tone */
      tone?: string;
      /** @description Notes go to the agents. Terms are also checked by program. */
      constraints?:
        | (string | string[])
        | {
            /** Notes for the agents */
            notes?: string | string[];
            /** Forbidden terms */
            forbiddenTerms?: string[];
            /** Required terms */
            requiredTerms?: string[];
          };
      /** Confirm the outline first */
      confirmOutline?: boolean;
      /** @description As for edit-outline. */
      outline?: {
        title?: string;
        /** @description All the sections, in their new order. A field that is left out stays as it is. */
        sections?: {
          /** @description Left out for a new section. */
          id?: string;
          heading?: string;
          keyPoints?: string[];
          cards?: string[];
          length?: number;
        }[];
      };
    };
    Fork: {
      id: string;
      /** @description The task that it was forked from. */
      parentId: string;
      parentSeq: number;
      /** @description 1 for a fork of this very task. */
      depth: number;
      /** @description Its place in the whole log. */
      position: number;
      createdBy: string;
      createdAt: string;
    };
    Target: {
      id: string;
      label: string;
      /** @description By language. */
      labels: {
        [key: string]: string;
      };
      readonly stages: string[];
      defaults: {
        [key: string]: unknown;
      };
      /** @description JSON Schema of what a new task takes besides its brief. */
      fields: {
        [key: string]: unknown;
      };
    };
    Standing: {
      version: number;
      /** @description Those of the caller's roles that count on this task. */
      roles: ('author' | 'approver' | 'auditor' | 'admin')[];
      /**
       * @description What keeps the caller from approving at the open gate.
       * @enum {string|null}
       */
      barToApprove:
        | 'not_author'
        | 'not_approver'
        | 'not_named'
        | 'own_work'
        | 'open_comments'
        | 'not_submitted'
        | 'voted'
        | null;
      /**
       * @description The same, for rejecting or requesting changes.
       * @enum {string|null}
       */
      barToRefuse:
        | 'not_author'
        | 'not_approver'
        | 'not_named'
        | 'own_work'
        | 'open_comments'
        | 'not_submitted'
        | 'voted'
        | null;
    };
    Submission: {
      approvalId: string;
      comment?: string;
    };
    CommentResolution: {
      commentId: string;
      reply?: string;
    };
    Reassignment: {
      /** @description An actor, such as user:mei. */
      owner: string;
    };
    Sharing: {
      /** @description Replaces the present list. */
      sharedWith: string[];
    };
    TargetRule: {
      target: string;
      rule: {
        /** @description The actors who may approve. Null for anyone with the approver role. */
        approvers: string[] | null;
        /** @description How many different people must approve. */
        needed: number;
        /** @description An author who is also an approver may approve their own task. */
        authorMay: boolean;
        /** @description An author reads and submits the draft before approvers see it. */
        submit: boolean;
      };
      /** @description Nobody has set it, so it follows the number of users. */
      isDefault: boolean;
    };
    RuleChange: {
      /** @description Null goes back to the default. */
      rule: {
        /** @description The actors who may approve. Null for anyone with the approver role. */
        approvers: string[] | null;
        /** @description How many different people must approve. */
        needed: number;
        /** @description An author who is also an approver may approve their own task. */
        authorMay: boolean;
        /** @description An author reads and submits the draft before approvers see it. */
        submit: boolean;
      } | null;
    };
    Claims: {
      claims: {
        claim: string;
        source: string;
      }[];
      /** @description False keeps doubtful claims from the model too. */
      useModel?: boolean;
    };
    CheckedClaims: {
      items: {
        supported: boolean;
        /** @enum {string} */
        label: 'quoted' | 'supported' | 'unsupported';
        /** @enum {string} */
        judgedBy: 'program' | 'model';
        /** @description The program is unsure, and no model was asked. */
        doubtful: boolean;
        /** @description The program's confidence in support, from 0 to 1. */
        score: number;
        mismatches: {
          kind: string;
          message: string;
        }[];
        passage: {
          start: number;
          quote: string;
        } | null;
      }[];
    };
    OutlineEdit: {
      /** @description The revision that the edit was made for. */
      revision: number;
      title?: string;
      /** @description All the sections, in their new order. A field that is left out stays as it is. */
      sections?: {
        /** @description Left out for a new section. */
        id?: string;
        heading?: string;
        keyPoints?: string[];
        cards?: string[];
        length?: number;
      }[];
    };
    SectionEdit: {
      sectionId: string;
      /** @description Cite as [2], by the article's numbers, or as [E3], by card. */
      markdown: string;
      /** @description The revision that the edit was made for. */
      revision: number;
    };
    SectionRewrite: {
      sectionId: string;
      instruction: string;
      /** @description The revision that the edit was made for. */
      revision?: number;
    };
    NewSource: {
      title: string;
      text: string;
      /** Format: uri */
      url?: string;
      /** @description Whether it is first-hand. By default, judged. */
      primary?: boolean;
    };
    SourceRemoval: {
      sourceId: string;
    };
    Waiving: {
      findingIds: string[];
      reason: string;
    };
    PassageCitation: {
      findingId: string;
      sourceId: string;
      /** @description Verbatim from that source. */
      quote: string;
    };
    Restoration: {
      key: string;
      /** @description The one to bring back. */
      revision: number;
    };
    Revision: {
      seq: number;
      ts: string;
      key: string;
      revision: number;
      author: string;
      step: string | null;
      markdown: string;
    };
    Comparison: {
      changes: {
        /** @enum {string} */
        change: 'kept' | 'removed' | 'added';
        text: string;
      }[];
    };
    SourceText: {
      id: string;
      title: string;
      url: string | null;
      text: string;
    };
    SourceFile: {
      base64: string;
    };
    Checkpoint: {
      /** @description How many events it covers, from the first. */
      events: number;
      /** @description The running hash of those events. */
      hash: string;
      /** @description The running hash of all but the last of them. */
      before: string;
      /** Format: date-time */
      at: string;
      /**
       * Format: base64
       * @description The public key that signs from here on.
       */
      successor?: string;
      /**
       * Format: base64
       * @description The Ed25519 public key, as DER (SubjectPublicKeyInfo) in base64.
       */
      key: string;
      /** Format: base64 */
      signature: string;
    };
    Verification: {
      ok: boolean;
      events: number;
      erasedStreams: number;
      macsChecked: boolean;
      /** @description How many were compared with the log, and held. */
      checkpoints: number;
      /** @description A cut after this many events would not be noticed. */
      signedEvents: number;
      signers: {
        fingerprint: string;
        /** @description How many events its latest checkpoint covers. */
        events: number;
        at: string;
        /** @description The key that handed over to it, if one did. */
        namedBy: string | null;
      }[];
      /** @description The first thing that is wrong. */
      fault: {
        /** @enum {string} */
        kind:
          | 'edited'
          | 'forged'
          | 'removed'
          | 'reordered'
          | 'blanked'
          | 'unerased'
          | 'cut'
          | 'rewritten'
          | 'signature'
          | 'unproven';
        /** @description The first event that cannot be trusted. */
        id: number;
        streamId?: string;
        seq?: number;
        message: string;
      } | null;
    };
    Reason: {
      reason: string;
    };
    HoldRelease: {
      holdId: string;
      reason: string;
    };
    Problem: {
      type: string;
      title: string;
      status: number;
      detail: string;
    };
    Outline: {
      revision: number;
      title: string;
      readonly titleCandidates: string[];
      readonly sections: {
        id: string;
        heading: string;
        readonly keyPoints: string[];
        readonly cards: string[];
        length: number;
      }[];
    };
    Article: {
      title: string;
      summary: string | null;
      /** @description At the publish gate, exactly what will be published. */
      markdown: string;
      /** @enum {string} */
      language: 'zh' | 'en';
      /** @description Words for English, characters for Chinese. */
      length: number;
      sections: {
        id: string;
        revision: number;
        heading: string;
        /** @description With citations numbered as in the article. */
        markdown: string;
        /** @description With card markers such as [E3], which no other edit renumbers. */
        draft: string;
        /** @description Each out of 100. */
        scores: {
          facts: number;
          structure: number;
          style: number;
        } | null;
        sentences: {
          text: string;
          /** @description Where it is in the section's draft, in UTF-16 code units. */
          start: number;
          end: number;
          citations: number[];
          /**
           * @description Null if it cites nothing, or awaits review.
           * @enum {string|null}
           */
          label: 'quoted' | 'supported' | 'unsupported' | null;
          /** @enum {string|null} */
          judgedBy: 'program' | 'model' | null;
          passage: {
            sourceId: string;
            /** @description The offset in the source's text, in UTF-16 code units. */
            start: number;
            /** @description Verbatim from the source. */
            quote: string;
          } | null;
          /** @description A person, or agent:<role>. */
          author: string;
          /** @description The step of the model call that wrote it. */
          step: string | null;
        }[];
      }[];
      citations: {
        number: number;
        sourceId: string;
        title: string;
        url: string | null;
        quote: string;
      }[];
      /** @description Null while a review is due. */
      review: {
        passed: boolean;
        /** @description Each out of 100. */
        scores: {
          facts: number;
          structure: number;
          style: number;
        };
      } | null;
      findings: components['schemas']['Finding'][];
    };
    Finding: {
      id: string;
      /** @enum {string} */
      code:
        | 'citation_missing'
        | 'source_removed'
        | 'not_supported'
        | 'number_mismatch'
        | 'date_mismatch'
        | 'name_mismatch'
        | 'negation_mismatch'
        | 'direction_mismatch'
        | 'quotation_altered'
        | 'overstated'
        | 'low_facts_score'
        | 'too_short'
        | 'too_long'
        | 'length_off'
        | 'thin_evidence'
        | 'required_term_missing'
        | 'repeated'
        | 'off_topic'
        | 'key_point_missed'
        | 'low_structure_score'
        | 'wrong_language'
        | 'forbidden_term'
        | 'forbidden_in_heading'
        | 'constraint_broken'
        | 'wrong_tone'
        | 'unclear'
        | 'low_style_score';
      /** @enum {string} */
      dimension: 'facts' | 'structure' | 'style';
      /** @enum {string} */
      severity: 'serious' | 'minor';
      /** @enum {string} */
      owner: 'research' | 'outline' | 'write';
      sectionId: string;
      /** @description Counted from 1. Null for the whole section. */
      sentence: number | null;
      message: string;
      /**
       * @description The reviewer gave no reason to act on.
       * @enum {boolean}
       */
      unexplained?: true;
      waiver: {
        by: string;
        reason: string;
      } | null;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  health: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description It is. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {string} */
            status: 'ok';
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  readiness: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description It is ready. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @enum {string} */
            status: 'ok';
            /** @description Rebuilds that are under way or have failed. */
            notes: string[];
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listProjections: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Each projection, with its progress and errors */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Projection'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  rebuildProjection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Projection'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  checkProjection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Projection'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  cancelProjectionBuild: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Projection'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  signIn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          username: string;
          password: string;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  signInByLink: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          /** @description What follows the "#". */
          code: string;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  signOut: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Record<string, never>;
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getProvider: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The OpenID Connect provider */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Null if there is none. */
            label: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  startProviderSignIn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @default / */
          returnTo?: string;
          /**
           * @description Ties the account to the user who is signed in.
           * @default false
           */
          connect?: boolean;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description Send the browser here. */
            url: string;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  finishProviderSignIn: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description To `returnTo`, with `provider_error` if it failed. */
      303: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Who you are, and the roles that your credential gives */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  renameMe: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          name: string;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  setPassword: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          current?: string;
          password: string;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Me'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listMyTokens: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Your API tokens, oldest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ApiToken'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewApiToken'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CreatedApiToken'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeMyToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ApiToken'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listPeople: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Everyone's name and roles */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Person'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listUsers: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Every user, with how they sign in */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Account'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  addUser: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewUser'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Account'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  changeUser: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UserChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Account'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  issueLink: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SignInLink'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listUserTokens: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A user's API tokens, oldest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ApiToken'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  revokeUserToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ApiToken'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listTasks: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        /** @description One status, or several separated by commas. */
        status?: string;
        target?: string;
        /** @description An actor, such as user:mei. */
        owner?: string;
        /** @description Words that must all be in the title, brief or id. */
        q?: string;
        createdFrom?: string;
        createdBefore?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Tasks, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['TaskSummary'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  createTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewTask'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  startTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  approve: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Verdict'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  cancelTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  retryTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @description Go on under the present prompts and model settings. */
          repin?: boolean;
        };
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getTask: {
    parameters: {
      query?: {
        /** @description A seq, or an ISO 8601 time with its zone. */
        at?: number | string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A task */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getEvents: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: {
        /** @description Resume after this seq. */
        'Last-Event-ID'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The events of a task; live with "Accept: text/event-stream" */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['TaskEvent'][];
            nextCursor: string | null;
          };
          'text/event-stream': string;
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getCalls: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The model calls of a task */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ModelCall'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getToolCalls: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The tool calls of a task */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ToolCall'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getTimeline: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What happened in a task, in words */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['TimelineEntry'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listApprovals: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        kind?: string;
        /** @description Only those that wait for the caller. */
        for?: 'me';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Open gates, oldest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['OpenApproval'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getReplay: {
    parameters: {
      query?: {
        /** @description A seq, or an ISO 8601 time with its zone. */
        at?: number | string;
        /** @description The artifacts to give with their content: "all", or keys separated by commas. */
        content?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A task's artifacts, decisions, time and cost at a point */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Replay'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDiff: {
    parameters: {
      query?: {
        /** @description A seq, or an ISO 8601 time with its zone. */
        from?: number | string;
        /** @description A seq, or an ISO 8601 time with its zone. */
        to?: number | string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What changed between two points */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TaskDiff'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  forkTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': components['schemas']['ForkRequest'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listForks: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The forks of a task, at any depth, oldest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Fork'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listTargets: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The kinds of content that a task can ask for */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Target'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getStanding: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What the caller may do with a task */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Standing'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  submitTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Submission'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  resolveComment: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['CommentResolution'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  reassignTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Reassignment'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  shareTask: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Sharing'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  applyRule: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': Record<string, never>;
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listRules: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The approval rule of each target */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['TargetRule'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  setRule: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        target: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['RuleChange'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['TargetRule'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  followChanges: {
    parameters: {
      query?: {
        /** @description A task whose every event is of interest. */
        task?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Server-sent events, at once and then after each change: `{"lists": boolean, "task": boolean}`. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/event-stream': string;
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  checkCitations: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Claims'];
      };
    };
    responses: {
      /** @description One item for each claim, in order. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CheckedClaims'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  confirmOutline: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @description If given, it must be the open one. */
          approvalId?: string;
          title?: string;
          /** @description All the sections, in their new order. A field that is left out stays as it is. */
          sections?: {
            /** @description Left out for a new section. */
            id?: string;
            heading?: string;
            keyPoints?: string[];
            cards?: string[];
            length?: number;
          }[];
        };
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  editOutline: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['OutlineEdit'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  editSection: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SectionEdit'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  rewriteSection: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SectionRewrite'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  addSource: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewSource'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  removeSource: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SourceRemoval'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  waiveFindings: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Waiving'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  citePassage: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['PassageCitation'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  restoreRevision: {
    parameters: {
      query?: never;
      header?: {
        /** @description A repeat under the same key returns the first answer. */
        'Idempotency-Key'?: string;
      };
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Restoration'];
      };
    };
    responses: {
      /** @description The task, just after the command. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Task'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listRevisions: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        key?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Revisions of the outline and the sections */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Revision'][];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  compareRevisions: {
    parameters: {
      query: {
        key: string;
        from: number;
        to: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What changed between two revisions */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Comparison'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getSource: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        sourceId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A source's text, even if since removed */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SourceText'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  readSourceFile: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['SourceFile'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            text: string;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getCheckpoint: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A signed checkpoint of the log as it is now, to keep */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Checkpoint'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  verifyLog: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        'application/json': {
          /** @description Ones that you kept. */
          checkpoints?: components['schemas']['Checkpoint'][];
          /** @description The newest checkpoint must be by one of these, or by a successor. */
          keys?: string[];
        };
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Verification'];
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getRetention: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Legal holds, and whether a task can be erased */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description The legal holds in force. */
            holds: {
              id: string;
              reason: string;
              by: string;
              at: string;
            }[];
            /** @description Null unless it was, or may have been, published. */
            retainedUntil: string | null;
            /** @description Why it cannot be erased now. Empty if it can. */
            obstacles: string[];
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  placeHold: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Reason'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description The legal holds in force. */
            holds: {
              id: string;
              reason: string;
              by: string;
              at: string;
            }[];
            /** @description Null unless it was, or may have been, published. */
            retainedUntil: string | null;
            /** @description Why it cannot be erased now. Empty if it can. */
            obstacles: string[];
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  releaseHold: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['HoldRelease'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            /** @description The legal holds in force. */
            holds: {
              id: string;
              reason: string;
              by: string;
              at: string;
            }[];
            /** @description Null unless it was, or may have been, published. */
            retainedUntil: string | null;
            /** @description Why it cannot be erased now. Empty if it can. */
            obstacles: string[];
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  eraseTask: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['Reason'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            taskId: string;
            by: string;
            at: string;
            reason: string;
            /** @description The forks, at any depth, that still hold copies. */
            forks: string[];
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  listErasures: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Who erased which task and why, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              taskId: string;
              by: string;
              at: string;
              reason: string;
            }[];
            nextCursor: string | null;
          };
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getDossier: {
    parameters: {
      query?: {
        /** @description UTC, a name such as Asia/Shanghai, or an offset such as +08:00. */
        timeZone?: string;
        /** @description Of the report's labels. By default, the task's. */
        language?: 'en' | 'zh';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A task's signed dossier */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/zip': string;
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
  getRegister: {
    parameters: {
      query: {
        /** @description The first day. */
        from: string;
        /** @description The last day, which is included. */
        to: string;
        /** @description UTC, a name such as Asia/Shanghai, or an offset such as +08:00. */
        timeZone?: string;
        /** @description Of the register's headings. */
        language?: 'en' | 'zh';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The signed register of what was published, with the dossiers */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/zip': string;
        };
      };
      /** @description What went wrong. */
      default: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/problem+json': components['schemas']['Problem'];
        };
      };
    };
  };
}
