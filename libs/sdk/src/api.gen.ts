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
  '/api/v1/mcp-settings': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What the operator allows MCP servers */
    get: operations['getMcpSettings'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The MCP servers, with their tools */
    get: operations['listMcpServers'];
    put?: never;
    /** Add an MCP server */
    post: operations['addMcpServer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** An MCP server, by its name */
    get: operations['getMcpServer'];
    put?: never;
    /** Change, enable or disable an MCP server */
    post: operations['changeMcpServer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/delete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Delete an MCP server that nothing uses */
    post: operations['deleteMcpServer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/test': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Connect to an MCP server, and change nothing */
    post: operations['testMcpServer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/sync': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Register an MCP server's present tools */
    post: operations['syncMcpServer'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/confirm': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Confirm that a tool only reads */
    post: operations['confirmMcpTool'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/revoke': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Take back a tool's confirmation */
    post: operations['revokeMcpTool'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/mcp-servers/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every change to an MCP server, with its author */
    get: operations['getMcpHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notices': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What was sent, or is to be, newest first */
    get: operations['listNotices'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notices/{id}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Send a notice that failed again */
    post: operations['retryNotice'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notice-destinations': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Where notices go, without the URLs */
    get: operations['listNoticeDestinations'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/notice-destinations/{name}/test': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Queue a test notice */
    post: operations['testNoticeDestination'];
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
  '/api/v1/tasks/{id}/moments': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every event of a task, without its payload */
    get: operations['getMoments'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/spans': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The times of the stages, calls and waits of a task */
    get: operations['getSpans'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/prompts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The templates of a task's prompts, by role */
    get: operations['getPrompts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/calls/{seq}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** One model call, with its request and reply */
    get: operations['getCall'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/tool-calls/{seq}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** One tool call, with its input and result */
    get: operations['getToolCall'];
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
  '/api/v1/knowledge-bases': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The knowledge bases that the caller may read */
    get: operations['listBases'];
    put?: never;
    /** Create a knowledge base */
    post: operations['createBase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A knowledge base */
    get: operations['getBase'];
    put?: never;
    /** Change a base's name, readers or confidential mark */
    post: operations['changeBase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who changed its settings and when, newest first */
    get: operations['getBaseHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Go back to the settings of an earlier version */
    post: operations['restoreBase'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/search': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The passages that best match a question */
    get: operations['searchBase'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A base's documents, newest first */
    get: operations['listDocuments'];
    put?: never;
    /** Add files or texts. They are parsed afterwards */
    post: operations['addDocuments'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A document, with its text */
    get: operations['getDocument'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/chunks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The passages that a search can find in it */
    get: operations['listChunks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/file': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The file as it was uploaded */
    get: operations['getDocumentFile'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Parse a failed document again */
    post: operations['retryDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/withdraw': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Withdraw a document, or supersede it */
    post: operations['withdrawDocument'];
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
  '/api/v1/scenarios': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every scenario, built in or custom */
    get: operations['listScenarios'];
    put?: never;
    /** Add a scenario */
    post: operations['createScenario'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/scenarios/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A scenario */
    get: operations['getScenario'];
    put?: never;
    /** Change the fields that are given, for tasks that start from now on */
    post: operations['changeScenario'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/scenarios/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Go back to an earlier version, also of a deleted entry */
    post: operations['restoreScenario'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/scenarios/{id}/delete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Delete a custom scenario that is not in use */
    post: operations['deleteScenario'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/scenarios/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who changed it, when and why, newest first */
    get: operations['getScenarioHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/scenarios/{id}/compare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What differs between two versions */
    get: operations['compareScenario'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every role, built in or custom */
    get: operations['listRoles'];
    put?: never;
    /** Add a role */
    post: operations['createRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A role */
    get: operations['getRole'];
    put?: never;
    /** Change the fields that are given, for tasks that start from now on */
    post: operations['changeRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Go back to an earlier version, also of a deleted entry */
    post: operations['restoreRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/delete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Delete a custom role that is not in use */
    post: operations['deleteRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who changed it, when and why, newest first */
    get: operations['getRoleHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/compare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What differs between two versions */
    get: operations['compareRole'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every skill, built in or custom */
    get: operations['listSkills'];
    put?: never;
    /** Add a skill */
    post: operations['createSkill'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A skill */
    get: operations['getSkill'];
    put?: never;
    /** Change the fields that are given, for tasks that start from now on */
    post: operations['changeSkill'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}/restore': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Go back to an earlier version, also of a deleted entry */
    post: operations['restoreSkill'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}/delete': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Delete a custom skill that is not in use */
    post: operations['deleteSkill'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}/history': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Who changed it, when and why, newest first */
    get: operations['getSkillHistory'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}/compare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What differs between two versions */
    get: operations['compareSkill'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/catalog/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every skill, role and scenario */
    get: operations['exportCatalog'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/catalog/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Save every entry of a YAML file, or none */
    post: operations['importCatalog'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/skills/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A skill as SKILL.md */
    get: operations['exportSkill'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/catalog/import-skill': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Add or replace a skill from a SKILL.md */
    post: operations['importSkill'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/catalog/choices': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What the fields of an entry can be filled with */
    get: operations['getCatalogChoices'];
    put?: never;
    post?: never;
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
  '/api/v1/channels': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The channels that are set up, and what each takes */
    get: operations['listChannels'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/publication': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What each channel gets, and how far it is */
    get: operations['getPublication'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A channel's HTML, as a page for a frame */
    get: operations['getPreview'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/images/{name}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A picture that was uploaded */
    get: operations['getImage'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/skip-delivery': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give up a channel that has failed */
    post: operations['skipDelivery'];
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
  '/api/v1/tasks/{id}/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The article as a file, marked as a draft until approved */
    get: operations['exportTask'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/import': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Compare an edited DOCX or Markdown export, or save it */
    post: operations['importFile'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/drafts/read': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** A DOCX or Markdown file as the draft of a new task */
    post: operations['readDraftFile'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/plan': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What people have asked of the publication */
    get: operations['getPlan'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/edit-plan': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Change the channels, title, summary, time or pictures */
    post: operations['editPlan'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/images': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Upload a picture, for the plan to name */
    post: operations['uploadImage'];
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
    /** A file as a source, ready to be given to a task */
    post: operations['readSourceFile'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** A role's prompt as it would be sent */
    post: operations['previewRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/try': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Ask a role with a past task's inputs, and leave the task as it is */
    post: operations['tryRole'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/blueprints': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Systems with their modules, newest first */
    get: operations['listBlueprints'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/blueprints/contracts': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The artifacts' schemas, and the codes of findings */
    get: operations['getBlueprintContracts'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The design, with its findings, repairs and diagrams */
    get: operations['getBlueprint'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/versions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The packages that were compiled, oldest first */
    get: operations['listBlueprintVersions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/compare': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** What changed between two versions */
    get: operations['compareBlueprintVersions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/export': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A version as JSON, JSON Schema or Mermaid */
    get: operations['exportBlueprint'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What an edit would have redone. It changes nothing */
    post: operations['previewBlueprintEdit'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/edit': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Change artifacts, or confirm a proposal */
    post: operations['editBlueprint'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/request': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Ask for a change in words, which gives a proposal */
    post: operations['requestBlueprintChange'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/blueprint/discard': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Discard the open proposal */
    post: operations['discardBlueprintProposal'];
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
  '/api/v1/log/verifications': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Past verifications, newest first */
    get: operations['listVerifications'];
    put?: never;
    post?: never;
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
    /** Erased tasks and documents, newest first */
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
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/uses': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The tasks, sections and sentences that rely on a document */
    get: operations['listDocumentUses'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/knowledge-bases/{id}/documents/{documentId}/erase': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Erase a document, and list or erase its copies */
    post: operations['eraseDocument'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/urls/uses': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The tasks, sections and sentences that rely on a web page */
    get: operations['listUrlUses'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/urls/withdraw': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Withdraw a web page from every task, or supersede it */
    post: operations['withdrawUrl'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/flagged-tasks': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Published tasks that need a correction */
    get: operations['listFlaggedTasks'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/correct': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Begin a correction of a published task */
    post: operations['correctTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/derive': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Make a linked task in another language or target */
    post: operations['deriveTask'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/clear-flag': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Record that a linked article's correction does not bear on it */
    post: operations['clearFlag'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks/{id}/linked': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The same piece in other languages and targets */
    get: operations['listLinked'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/figures': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Totals of the tasks that were created in a range of days */
    get: operations['getFigures'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/roles/{id}/prompt-versions': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** How tasks fared under each version of a role's prompt */
    get: operations['listPromptVersions'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/model': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** The models that a new task would use */
    get: operations['getModel'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/model/test': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Put one tiny question to each tier's model */
    post: operations['testModel'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/tasks.csv': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Every task that matches, as a spreadsheet */
    get: operations['exportTaskList'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/template': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** An empty sheet with every column */
    get: operations['getBatchTemplate'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/preview': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** What a CSV or XLSX of briefs would create, row by row */
    post: operations['previewBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Batches, newest first */
    get: operations['listBatches'];
    put?: never;
    /** Create a task for each new row, if every row is valid */
    post: operations['createBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{id}': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** A batch, with its progress */
    get: operations['getBatch'];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{id}/budget': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Raise a batch's budget */
    post: operations['raiseBatchBudget'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{id}/retry': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Give the tasks that failed or could not start another turn */
    post: operations['retryBatch'];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  '/api/v1/batches/{id}/cancel': {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Cancel a batch and its unfinished tasks */
    post: operations['cancelBatch'];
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
    McpServer: {
      name: string;
      connection:
        | {
            /** @enum {string} */
            transport: 'stdio';
            command: string;
            args: string[];
            env: {
              [key: string]: string;
            };
          }
        | {
            /** @enum {string} */
            transport: 'http';
            url: string;
            headers: {
              [key: string]: string;
            };
          };
      enabled: boolean;
      /** @description Confirms each tool that reads when it is first listed. */
      autoApprove: boolean;
      /** @description Its tools have been listed at its present address. */
      isSynced: boolean;
      tools: {
        /** @description `{server}__{tool}`, by which a role names it. */
        id: string;
        definition: {
          name: string;
          description: string;
          inputSchema: {
            [key: string]: unknown;
          };
          outputSchema: {
            [key: string]: unknown;
          } | null;
          annotations: {
            [key: string]: unknown;
          };
        };
        fingerprint: string;
        /** @enum {string} */
        standing: 'confirmed' | 'unconfirmed' | 'changed' | 'write';
        /** @description Why it looks like a write. */
        write: string | null;
        /** @description If it has changed: what was confirmed. */
        confirmedAs: {
          name: string;
          description: string;
          inputSchema: {
            [key: string]: unknown;
          };
          outputSchema: {
            [key: string]: unknown;
          } | null;
          annotations: {
            [key: string]: unknown;
          };
        } | null;
        usable: boolean;
      }[];
    };
    Notice: {
      id: string;
      /** @enum {string} */
      destination: 'webhook' | 'slack' | 'feishu' | 'dingtalk' | 'wecom';
      /** @enum {string} */
      kind: 'waiting' | 'failed' | 'published' | 'drafted' | 'digest' | 'test';
      /** @description Null for a digest or a test. */
      taskId: string | null;
      /** @description The task's, as it is now. It need not have been sent. */
      title: string | null;
      /** @description How many pieces of news it was queued with. */
      count: number;
      /** @enum {string} */
      status: 'pending' | 'sending' | 'sent' | 'failed' | 'dropped';
      attempts: number;
      /** @description What went wrong last, unless it has been sent. */
      problem: components['schemas']['NoticeProblem'] | (never | null);
      queuedAt: string;
      attemptedAt: string | null;
      retryAt: string | null;
    };
    NoticeProblem: {
      /** @enum {string} */
      reason:
        | 'unreachable'
        | 'unanswered'
        | 'interrupted'
        | 'throttled'
        | 'unavailable'
        | 'denied'
        | 'refused'
        | 'unexpected'
        | 'gone'
        | 'restored';
      /** @description The HTTP status, if there was a reply. */
      status: number | null;
      /** @description The service's error code, or the network's. */
      code: string | null;
    };
    NoticeDestination: {
      /** @enum {string} */
      name: 'webhook' | 'slack' | 'feishu' | 'dingtalk' | 'wecom';
      signed: boolean;
      /** @enum {string} */
      state: 'on' | 'paused' | 'gone';
      pausedUntil: string | null;
      /** @description The latest attempt at its present URL. */
      attemptedAt: string | null;
      /** @description What went wrong in that attempt. */
      problem: components['schemas']['NoticeProblem'] | (never | null);
    };
    NewTask: {
      brief: string;
      /** @description Without one, the supervisor chooses by the brief. */
      target?: string;
      /** @description The task starts unless this is false. */
      start?: boolean;
      /** @description The most tokens that its calls may take. By default, the target’s or TASK_TOKEN_BUDGET. */
      tokenBudget?: number;
      /** @description What it may read besides its sources. A list holds ids of bases, "all" or "web". */
      referenceScope?:
        | {
            /** Knowledge bases */
            bases?: string[] | 'all';
            /**
             * Single documents
             * @description Their ids.
             */
            documents?: string[];
            /**
             * Search the web
             * @description The subject and the queries go to the search service.
             */
            web?: boolean;
            /**
             * Only these sites
             * @description Naming one turns web search on.
             */
            domains?: string[];
            /**
             * Dated from
             * Format: date
             * @description With either date, a search leaves out what has none.
             */
            from?: string;
            /**
             * Dated until
             * Format: date
             */
            to?: string;
          }
        | string[]
        | string
        | {
            [key: string]: unknown;
          };
      /**
       * Confidential
       * @description Its text goes only to internal models. It is permanent.
       */
      confidential?: boolean;
      /**
       * Sources
       * @description Optional. Manuals or notes on the work that the system is for.
       */
      sources?: components['schemas']['NewSource'][];
      /**
       * Your own draft
       * @description Optional, in Markdown. It is checked against the sources, and not rewritten.
       */
      draft?: string;
      /**
       * Language of the labels
       * @description By default, the request's language.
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
        /** @description The one that a delivery's gate is about. */
        channel?: string;
        note: string | null;
        /** @description Why it cannot be approved as it stands. */
        blocker: string | null;
      } | null;
      signoff: {
        owner: string;
        /** @description Everyone who has owned it or its original, and co-authors. */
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
      flags: {
        /** @description Sources that its published text cites. */
        withdrawn: {
          key: string;
          title: string;
          reason: string;
          by: string;
        }[];
        /** @description Corrections of the same piece in another language or target. */
        linked: {
          taskId: string;
          correctionId: string;
          published: boolean;
        }[];
        /** @description The task that corrects it, unless that was given up. */
        correction: {
          taskId: string;
          published: boolean;
        } | null;
        /** @description The task that this one corrects, and the seq at which this one still had that one's text. */
        corrects: {
          taskId: string;
          seq: number;
        } | null;
      } | null;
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
      /** @description Its text goes only to endpoints that are marked internal. */
      confidential: boolean;
      published: {
        channel: string;
        /** @description Its URL, or else words by which a person can find it. */
        location: string;
        url?: string;
        /** @description The channel's own id for it. */
        remoteId?: string;
        /**
         * @description It is among the channel's drafts, and not public.
         * @enum {boolean}
         */
        draft?: true;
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
      /** @description Why the supervisor chose it, if nobody named it. */
      targetReason: string | null;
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
      /** @description Null if it reads only its sources. */
      referenceScope: {
        bases: string[];
        documents: {
          id: string;
          baseId: string;
        }[];
        web: boolean;
        /** @description The web is limited to these, unless there are none. */
        domains: string[];
        from: string | null;
        to: string | null;
        /** @description Nobody named these, so a task with sources leaves them unread. */
        implied: boolean;
        /** @description Bases that only certain roles consult. */
        attached?: string[];
      } | null;
      /** @description The article that it is derived from, and checked against. */
      original: {
        taskId: string;
        title: string;
        /** @enum {string} */
        language: 'zh' | 'en';
      } | null;
      /** @description Those that it works with. Settled once its first stage has run. */
      readonly roles: {
        id: string;
        /** @enum {string} */
        kind: 'research' | 'outline' | 'write' | 'transform' | 'review' | 'lead' | 'publish';
        /** @description Of a custom role. */
        labels: {
          en: string;
          zh: string;
        } | null;
      }[];
      sources: {
        id: string;
        title: string;
        url: string | null;
        characters: number;
        pageCount: number | null;
        date: string | null;
        /** @description Where research found it. Null if a person gave it. */
        origin: {
          /** @enum {string} */
          kind: 'web' | 'document' | 'tool';
          tool?: string;
          /** @description Of the call that returned it. */
          step?: string;
          documentId?: string;
          baseId?: string;
        } | null;
        /** @description Looked up for the draft. Only a person cites it. */
        aside: boolean;
      }[];
      cards: {
        sourceId: string;
        /** @description The offset in the source's text, in UTF-16 code units. */
        start: number;
        /** @description Verbatim from the source. */
        quote: string;
        /** @description Where it starts, from 1. Null for a source without pages. */
        page: number | null;
        id: string;
        /** @enum {string} */
        kind: 'fact' | 'quote' | 'example' | 'risk';
        primary: boolean;
        text: string;
      }[];
      /** @description Tools that failed, which a retry tries again, and what the others left out. */
      researchProblems: {
        tool: string;
        message: string;
        failed: boolean;
      }[];
      outline: components['schemas']['Outline'] | (never | null);
      article: components['schemas']['Article'] | (never | null);
      /** @description Only in a blueprint task. Null until it has a skeleton. */
      blueprint?: components['schemas']['BlueprintSystem'] | (never | null);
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
      /** @description When approving a delivery's gate: where the text is. Nothing is then sent. */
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
        /** @description The one that a delivery's gate is about. */
        channel?: string;
        note: string | null;
        /** @description Why it cannot be approved as it stands. */
        blocker: string | null;
      } | null;
      signoff: {
        owner: string;
        /** @description Everyone who has owned it or its original, and co-authors. */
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
      flags: {
        /** @description Sources that its published text cites. */
        withdrawn: {
          key: string;
          title: string;
          reason: string;
          by: string;
        }[];
        /** @description Corrections of the same piece in another language or target. */
        linked: {
          taskId: string;
          correctionId: string;
          published: boolean;
        }[];
        /** @description The task that corrects it, unless that was given up. */
        correction: {
          taskId: string;
          published: boolean;
        } | null;
        /** @description The task that this one corrects, and the seq at which this one still had that one's text. */
        corrects: {
          taskId: string;
          seq: number;
        } | null;
      } | null;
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
      /** @description Its text goes only to endpoints that are marked internal. */
      confidential: boolean;
      published: {
        channel: string;
        /** @description Its URL, or else words by which a person can find it. */
        location: string;
        url?: string;
        /** @description The channel's own id for it. */
        remoteId?: string;
        /**
         * @description It is among the channel's drafts, and not public.
         * @enum {boolean}
         */
        draft?: true;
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
        messages: ({
          role: string;
          content: string;
          tool_calls?: ({
            function: {
              name: string;
              arguments: string;
            };
          } & {
            [key: string]: unknown;
          })[];
        } & {
          [key: string]: unknown;
        })[];
      } & {
        [key: string]: unknown;
      };
      response: {
        model: string;
        content: string;
        reasoning?: string;
        toolCalls?: {
          id: string;
          name: string;
          arguments: string;
        }[];
        /** @enum {string} */
        reasoningField?: 'reasoning_content' | 'reasoning';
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
        /** @description Everyone who has owned it or its original, and co-authors. */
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
      flags: {
        /** @description Sources that its published text cites. */
        withdrawn: {
          key: string;
          title: string;
          reason: string;
          by: string;
        }[];
        /** @description Corrections of the same piece in another language or target. */
        linked: {
          taskId: string;
          correctionId: string;
          published: boolean;
        }[];
        /** @description The task that corrects it, unless that was given up. */
        correction: {
          taskId: string;
          published: boolean;
        } | null;
        /** @description The task that this one corrects, and the seq at which this one still had that one's text. */
        corrects: {
          taskId: string;
          seq: number;
        } | null;
      } | null;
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
      /** @description Its text goes only to endpoints that are marked internal. */
      confidential: boolean;
      published: {
        channel: string;
        /** @description Its URL, or else words by which a person can find it. */
        location: string;
        url?: string;
        /** @description The channel's own id for it. */
        remoteId?: string;
        /**
         * @description It is among the channel's drafts, and not public.
         * @enum {boolean}
         */
        draft?: true;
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
    Moment: {
      seq: number;
      ts: string;
      type: string;
      actor: string;
      /** @description The stage, role, tool, artifact, status, gate, action or channel that it names. */
      subject: string | null;
      /** @description Its line of the timeline, up to 300 characters. */
      message: string | null;
    };
    Span: {
      /**
       * @description A run is the work between two waits for people.
       * @enum {string}
       */
      kind: 'run' | 'stage' | 'model' | 'tool' | 'delivery' | 'wait';
      /** @description Of the event that began it. */
      seq: number;
      /** @description The run's number, the stage, role, tool or channel, or the gate or status. */
      name: string;
      startedAt: string;
      /** @description Null if the log holds no end for it. */
      endedAt: string | null;
      /** @description From the start of its run. */
      offsetMs: number;
      /** @description The length of its run so far, or a wait's own. */
      runMs: number;
      purpose: string | null;
      model: string | null;
      /** @description Those of a stage or run are the sum of its calls. */
      tokens: number;
      /** @description Null unless every reply had a price. */
      cost: number | null;
      /** @description Of a call, the earlier tries. Otherwise, the calls that had any. */
      retries: number;
      /** @description A fork took it from its original. */
      reused: boolean;
      error: string | null;
    };
    RolePrompt: {
      role: string;
      version: number;
      system: string;
      user: string;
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
      /** @description A fork of a confidential task is one too. */
      confidential?: boolean;
      /** @description The task starts unless this is false. */
      start?: boolean;
      /** @description By default, what the original was created with. */
      tokenBudget?: number;
      /**
       * Language of the labels
       * @description By default, the request's language.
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
      /** @description editorial or blueprint. */
      family: string;
      label: string;
      /** @description By language. */
      labels: {
        [key: string]: string;
      };
      description: string;
      /** @description The ids of its roles, in order. */
      readonly stages: string[];
      defaults: {
        [key: string]: unknown;
      };
      /** @description JSON Schema of what a new task takes besides its brief. */
      fields: {
        [key: string]: unknown;
      };
      /** @description It reads a confidential base, which makes its tasks so. */
      confidential: boolean;
      /** @description The fields that this server or target is not set up for, as keys joined by dots. */
      unavailable: string[];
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
    NewKnowledgeBase: {
      name: string;
      /** @description Who reads it besides its owner, auditors and administrators. By default, nobody. */
      readers?: 'everyone' | string[];
      /** @description Keeps its texts from every endpoint not marked internal. */
      confidential?: boolean;
    };
    KnowledgeBase: {
      id: string;
      name: string;
      owner: string;
      readers: 'everyone' | string[];
      confidential: boolean;
      /** @description How many there are. A withdrawn one counts only as that. */
      documents: {
        processing: number;
        ready: number;
        failed: number;
        withdrawn: number;
      };
      /** @description What the caller may do. */
      may: {
        add: boolean;
        manage: boolean;
      };
    };
    KnowledgeBaseChanges: {
      name?: string;
      /** @description Who reads it besides its owner, auditors and administrators. By default, nobody. */
      readers?: 'everyone' | string[];
      /** @description Keeps its texts from every endpoint not marked internal. */
      confidential?: boolean;
    };
    KnowledgeBaseVersion: {
      /** @description Its creation is 1. */
      version: number;
      at: string;
      by: string;
      /** @description Those that it changed. */
      fields: ('name' | 'readers' | 'confidential')[];
      before: {
        name: string;
        readers: 'everyone' | string[];
        confidential: boolean;
      } | null;
      after: {
        name: string;
        readers: 'everyone' | string[];
        confidential: boolean;
      };
    };
    SearchHit: {
      documentId: string;
      baseId: string;
      title: string;
      url: string | null;
      date: string | null;
      /** @description Its place in the document, from 0. */
      chunk: number;
      /** @description An offset in the document's text. */
      start: number;
      end: number;
      heading: string | null;
      page: number | null;
      text: string;
      /** @description What the hits are ordered by. */
      score: number;
      scores: {
        lexical: number | null;
        dense: number | null;
        rerank: number | null;
      };
    };
    Intake: {
      /** @description Null if it was refused or erased. */
      id: string | null;
      name: string;
      /**
       * @description Whether the file is new, is there already, was taken out earlier, or is unfit.
       * @enum {string}
       */
      outcome: 'added' | 'duplicate' | 'withdrawn' | 'erased' | 'refused';
      /** @enum {string} */
      status: 'processing' | 'ready' | 'failed';
      error: string | null;
    };
    DocumentSummary: {
      id: string;
      baseId: string;
      title: string;
      /** @description The file's name. */
      name: string;
      url: string | null;
      /** @description As given, or else as the file states it. */
      date: string | null;
      /** @enum {string} */
      status: 'processing' | 'ready' | 'failed';
      /** @description Why it failed. */
      error: string | null;
      /** @description What the parser could not read. */
      warnings: string[];
      /** @description Of the file, in bytes. */
      size: number;
      format: string | null;
      parser: string | null;
      pageCount: number | null;
      addedBy: string;
      addedAt: string;
      /** @description Documents that are withdrawn once this one is ready. */
      supersedes: string[];
      withdrawal: {
        reason: string;
        by: string;
        at: string;
        supersededBy: string | null;
      } | null;
    };
    Document: {
      id: string;
      baseId: string;
      title: string;
      /** @description The file's name. */
      name: string;
      url: string | null;
      /** @description As given, or else as the file states it. */
      date: string | null;
      /** @enum {string} */
      status: 'processing' | 'ready' | 'failed';
      /** @description Why it failed. */
      error: string | null;
      /** @description What the parser could not read. */
      warnings: string[];
      /** @description Of the file, in bytes. */
      size: number;
      format: string | null;
      parser: string | null;
      pageCount: number | null;
      addedBy: string;
      addedAt: string;
      /** @description Documents that are withdrawn once this one is ready. */
      supersedes: string[];
      withdrawal: {
        reason: string;
        by: string;
        at: string;
        supersededBy: string | null;
      } | null;
      /** @description As Markdown, once it is parsed. */
      text: string | null;
    };
    Chunk: {
      /** @description Its place in the document, from 0. */
      chunk: number;
      /** @description An offset in the document's text. */
      start: number;
      end: number;
      heading: string | null;
      page: number | null;
      text: string;
    };
    WithdrawalRequest: {
      reason: string;
      /** @description Another document of the base. The withdrawal waits until that one is ready. */
      supersededBy?: string;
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
          messageZh: string;
        }[];
        passage: {
          start: number;
          quote: string;
        } | null;
      }[];
    };
    ScenarioEntry: {
      id: string;
      label: string;
      /** @description In Chinese, if `label` is not. */
      labelZh: string | null;
      description: string;
      /** @description False keeps it from new tasks. */
      offered: boolean;
      /** @description Phrases, besides its labels, by which a brief that names no target asks for it. */
      cues: string[];
      roles: string[];
      /** @description By role. In this scenario they replace the role's own. */
      roleSettings: {
        [key: string]: {
          tools?: string[];
          knowledgeBases?: string[];
        };
      };
      /** @description What research searches, unless a task names its own. */
      knowledgeBases: string[];
      /** @description Where a person is asked. `publish` is there whether it is listed or not. */
      gates: ('outline' | 'review_escalation' | 'publish')[];
      /** @description Null follows the number of users. */
      approvalRule: {
        /** @description The actors who may approve. Null for anyone with the approver role. */
        approvers: string[] | null;
        /** @description How many different people must approve. */
        needed: number;
        /** @description An author who is also an approver may approve their own task. */
        authorMay: boolean;
        /** @description An author reads and submits the draft before approvers see it. */
        submit: boolean;
      } | null;
      /** @description Where a task is published by default. */
      channels: string[];
      /** @description Those that a person may add to a plan. */
      otherChannels: string[];
      /** @description Null follows TASK_TOKEN_BUDGET. */
      tokenBudget: number | null;
      /** @description Rewrites of a section before a person is asked. */
      maxRounds: number;
      /** @description The least for facts, structure and style. */
      passScore: number;
      /** @description The least evidence that it is written from. */
      minCards: number;
      minSections: number;
      /** @description By default. Words in English, characters in Chinese. */
      length: {
        en: number;
        zh: number;
      };
      maxTitleLength: {
        en: number;
        zh: number;
      };
      longestParagraph: {
        en: number;
        zh: number;
      } | null;
      /**
       * @description `script` gives running times. `titled` is one piece, and `plain` has no title either.
       * @enum {string}
       */
      layout: 'sections' | 'numbered' | 'script' | 'titled' | 'plain';
      /** @description The style guide, which every role is given. */
      style: string;
      /** @description Articles whose manner the writing roles follow. */
      samples: {
        title: string;
        text: string;
      }[];
      glossary: {
        zh: string;
        en: string;
        /** @description Wrong renderings of it. */
        avoid?: string[];
      }[];
      /** @description Markdown that is put after the text as it is: one for both languages, or each. */
      disclaimer:
        | string
        | {
            en: string;
            zh: string;
          };
      /** @description Exports and posts say that they are AI-generated, visibly and in their metadata. */
      aiLabel: boolean;
      /** @description How often it has been saved. A built-in entry starts at 0. */
      version: number;
      meta: {
        /** @enum {string} */
        origin: 'built_in' | 'overridden' | 'custom';
        /** @description The fields that differ from the built-in entry. */
        overridden: string[];
        usedBy: {
          /** @enum {string} */
          kind: 'skill' | 'role' | 'scenario';
          id: string;
        }[];
        changedAt: string | null;
        changedBy: string | null;
      };
    };
    NewScenario: {
      id: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /** @description False keeps it from new tasks. */
      offered?: boolean;
      /** @description Phrases, besides its labels, by which a brief that names no target asks for it. */
      cues?: string[];
      roles?: string[];
      /** @description By role. In this scenario they replace the role's own. */
      roleSettings?: {
        [key: string]: {
          tools?: string[];
          knowledgeBases?: string[];
        };
      };
      /** @description What research searches, unless a task names its own. */
      knowledgeBases?: string[];
      /** @description Where a person is asked. `publish` is there whether it is listed or not. */
      gates?: ('outline' | 'review_escalation' | 'publish')[];
      /** @description Null follows the number of users. */
      approvalRule?: {
        /** @description The actors who may approve. Null for anyone with the approver role. */
        approvers: string[] | null;
        /** @description How many different people must approve. */
        needed: number;
        /** @description An author who is also an approver may approve their own task. */
        authorMay: boolean;
        /** @description An author reads and submits the draft before approvers see it. */
        submit: boolean;
      } | null;
      /** @description Where a task is published by default. */
      channels?: string[];
      /** @description Those that a person may add to a plan. */
      otherChannels?: string[];
      /** @description Null follows TASK_TOKEN_BUDGET. */
      tokenBudget?: number | null;
      /** @description Rewrites of a section before a person is asked. */
      maxRounds?: number;
      /** @description The least for facts, structure and style. */
      passScore?: number;
      /** @description The least evidence that it is written from. */
      minCards?: number;
      minSections?: number;
      /** @description By default. Words in English, characters in Chinese. */
      length?: {
        en: number;
        zh: number;
      };
      maxTitleLength?: {
        en: number;
        zh: number;
      };
      longestParagraph?: {
        en: number;
        zh: number;
      } | null;
      /**
       * @description `script` gives running times. `titled` is one piece, and `plain` has no title either.
       * @enum {string}
       */
      layout?: 'sections' | 'numbered' | 'script' | 'titled' | 'plain';
      /** @description The style guide, which every role is given. */
      style?: string;
      /** @description Articles whose manner the writing roles follow. */
      samples?: {
        title: string;
        text: string;
      }[];
      glossary?: {
        zh: string;
        en: string;
        /** @description Wrong renderings of it. */
        avoid?: string[];
      }[];
      /** @description Markdown that is put after the text as it is: one for both languages, or each. */
      disclaimer?:
        | string
        | {
            en: string;
            zh: string;
          };
      /** @description Exports and posts say that they are AI-generated, visibly and in their metadata. */
      aiLabel?: boolean;
      /** @description Adds `outline` to the gates, or takes it out. */
      confirmOutline?: boolean;
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    ScenarioChanges: {
      id?: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /** @description False keeps it from new tasks. */
      offered?: boolean;
      /** @description Phrases, besides its labels, by which a brief that names no target asks for it. */
      cues?: string[];
      roles?: string[];
      /** @description By role. In this scenario they replace the role's own. */
      roleSettings?: {
        [key: string]: {
          tools?: string[];
          knowledgeBases?: string[];
        };
      };
      /** @description What research searches, unless a task names its own. */
      knowledgeBases?: string[];
      /** @description Where a person is asked. `publish` is there whether it is listed or not. */
      gates?: ('outline' | 'review_escalation' | 'publish')[];
      /** @description Null follows the number of users. */
      approvalRule?: {
        /** @description The actors who may approve. Null for anyone with the approver role. */
        approvers: string[] | null;
        /** @description How many different people must approve. */
        needed: number;
        /** @description An author who is also an approver may approve their own task. */
        authorMay: boolean;
        /** @description An author reads and submits the draft before approvers see it. */
        submit: boolean;
      } | null;
      /** @description Where a task is published by default. */
      channels?: string[];
      /** @description Those that a person may add to a plan. */
      otherChannels?: string[];
      /** @description Null follows TASK_TOKEN_BUDGET. */
      tokenBudget?: number | null;
      /** @description Rewrites of a section before a person is asked. */
      maxRounds?: number;
      /** @description The least for facts, structure and style. */
      passScore?: number;
      /** @description The least evidence that it is written from. */
      minCards?: number;
      minSections?: number;
      /** @description By default. Words in English, characters in Chinese. */
      length?: {
        en: number;
        zh: number;
      };
      maxTitleLength?: {
        en: number;
        zh: number;
      };
      longestParagraph?: {
        en: number;
        zh: number;
      } | null;
      /**
       * @description `script` gives running times. `titled` is one piece, and `plain` has no title either.
       * @enum {string}
       */
      layout?: 'sections' | 'numbered' | 'script' | 'titled' | 'plain';
      /** @description The style guide, which every role is given. */
      style?: string;
      /** @description Articles whose manner the writing roles follow. */
      samples?: {
        title: string;
        text: string;
      }[];
      glossary?: {
        zh: string;
        en: string;
        /** @description Wrong renderings of it. */
        avoid?: string[];
      }[];
      /** @description Markdown that is put after the text as it is: one for both languages, or each. */
      disclaimer?:
        | string
        | {
            en: string;
            zh: string;
          };
      /** @description Exports and posts say that they are AI-generated, visibly and in their metadata. */
      aiLabel?: boolean;
      /** @description Adds `outline` to the gates, or takes it out. */
      confirmOutline?: boolean;
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    EntryVersion: {
      version: number;
      at: string;
      by: string;
      /** @enum {string} */
      action: 'created' | 'changed' | 'restored' | 'deleted';
      restores: number | null;
      note: string | null;
      /** @description Those that it changed in an entry that was there. */
      fields: string[];
    };
    EntryComparison: {
      from: number;
      to: number;
      changes: components['schemas']['FieldChange'][];
    };
    FieldChange: {
      field: string;
      before: unknown;
      after: unknown;
      /** @description Unified hunks, with one sentence to a line. */
      patch: string;
    };
    RoleEntry: {
      id: string;
      label: string;
      /** @description In Chinese, if `label` is not. */
      labelZh: string | null;
      description: string;
      /**
       * @description A custom role is of kind research, write, transform or review.
       * @enum {string}
       */
      kind:
        'research' | 'outline' | 'write' | 'transform' | 'review' | 'lead' | 'publish' | 'support';
      prompt: {
        system: string;
        user: string;
      };
      /** @enum {string} */
      tier: 'fast' | 'strong';
      tools: string[];
      skills: string[];
      knowledgeBases: string[];
      /**
       * @description Of a custom reviewer's findings. A serious one fails the review.
       * @enum {string}
       */
      severity: 'serious' | 'minor';
      /** @description Terms that a reviewer finds by program. */
      rules: {
        terms: string[];
        /** @description The terms may stand in a section that also holds one of these. */
        unless?: string[];
        /** @description What is wrong, and how to mend it. */
        message: string;
        /**
         * @description By default, the role's.
         * @enum {string}
         */
        severity?: 'serious' | 'minor';
      }[];
      /** @description How often it has been saved. A built-in entry starts at 0. */
      version: number;
      meta: {
        /** @enum {string} */
        origin: 'built_in' | 'overridden' | 'custom';
        /** @description The fields that differ from the built-in entry. */
        overridden: string[];
        usedBy: {
          /** @enum {string} */
          kind: 'skill' | 'role' | 'scenario';
          id: string;
        }[];
        changedAt: string | null;
        changedBy: string | null;
      };
    };
    NewRole: {
      id: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /**
       * @description A custom role is of kind research, write, transform or review.
       * @enum {string}
       */
      kind?:
        'research' | 'outline' | 'write' | 'transform' | 'review' | 'lead' | 'publish' | 'support';
      prompt?:
        | string
        | {
            system?: string;
            user?: string;
          };
      /** @enum {string} */
      tier?: 'fast' | 'strong';
      tools?: string[];
      skills?: string[];
      knowledgeBases?: string[];
      /**
       * @description Of a custom reviewer's findings. A serious one fails the review.
       * @enum {string}
       */
      severity?: 'serious' | 'minor';
      /** @description Terms that a reviewer finds by program. */
      rules?: {
        terms: string[];
        /** @description The terms may stand in a section that also holds one of these. */
        unless?: string[];
        /** @description What is wrong, and how to mend it. */
        message: string;
        /**
         * @description By default, the role's.
         * @enum {string}
         */
        severity?: 'serious' | 'minor';
      }[];
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    RoleChanges: {
      id?: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /**
       * @description A custom role is of kind research, write, transform or review.
       * @enum {string}
       */
      kind?:
        'research' | 'outline' | 'write' | 'transform' | 'review' | 'lead' | 'publish' | 'support';
      prompt?:
        | string
        | {
            system?: string;
            user?: string;
          };
      /** @enum {string} */
      tier?: 'fast' | 'strong';
      tools?: string[];
      skills?: string[];
      knowledgeBases?: string[];
      /**
       * @description Of a custom reviewer's findings. A serious one fails the review.
       * @enum {string}
       */
      severity?: 'serious' | 'minor';
      /** @description Terms that a reviewer finds by program. */
      rules?: {
        terms: string[];
        /** @description The terms may stand in a section that also holds one of these. */
        unless?: string[];
        /** @description What is wrong, and how to mend it. */
        message: string;
        /**
         * @description By default, the role's.
         * @enum {string}
         */
        severity?: 'serious' | 'minor';
      }[];
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    SkillEntry: {
      id: string;
      label: string;
      /** @description In Chinese, if `label` is not. */
      labelZh: string | null;
      description: string;
      /** @description Added to a role's prompt as they are. */
      instructions: string;
      /** @description A role with the skill has these too. */
      tools: string[];
      /** @description What else an imported SKILL.md's header held, which is kept for export. */
      frontMatter: {
        [key: string]:
          | (string | number | boolean)
          | (string | number | boolean)[]
          | {
              [key: string]: (string | number | boolean) | (string | number | boolean)[];
            };
      };
      /** @description How often it has been saved. A built-in entry starts at 0. */
      version: number;
      meta: {
        /** @enum {string} */
        origin: 'built_in' | 'overridden' | 'custom';
        /** @description The fields that differ from the built-in entry. */
        overridden: string[];
        usedBy: {
          /** @enum {string} */
          kind: 'skill' | 'role' | 'scenario';
          id: string;
        }[];
        changedAt: string | null;
        changedBy: string | null;
      };
    };
    NewSkill: {
      id: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /** @description Added to a role's prompt as they are. */
      instructions?: string;
      /** @description A role with the skill has these too. */
      tools?: string[];
      /** @description What else an imported SKILL.md's header held, which is kept for export. */
      frontMatter?: {
        [key: string]:
          | (string | number | boolean)
          | (string | number | boolean)[]
          | {
              [key: string]: (string | number | boolean) | (string | number | boolean)[];
            };
      };
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    SkillChanges: {
      id?: string;
      label?: string;
      /** @description In Chinese, if `label` is not. */
      labelZh?: string | null;
      description?: string;
      /** @description Added to a role's prompt as they are. */
      instructions?: string;
      /** @description A role with the skill has these too. */
      tools?: string[];
      /** @description What else an imported SKILL.md's header held, which is kept for export. */
      frontMatter?: {
        [key: string]:
          | (string | number | boolean)
          | (string | number | boolean)[]
          | {
              [key: string]: (string | number | boolean) | (string | number | boolean)[];
            };
      };
      /** @description The one that was read. 409 if it is not the latest. */
      version?: number;
      /** @description Ignored. */
      meta?: unknown;
      /** @description Why, for the history. */
      note?: string;
    };
    ImportResult: {
      saved: boolean;
      /** @description The entries that it changes. Only one that was there lists its fields. */
      items: {
        /** @enum {string} */
        kind: 'skill' | 'role' | 'scenario';
        id: string;
        /** @enum {string} */
        action: 'created' | 'changed' | 'restored' | 'deleted';
        changes: components['schemas']['FieldChange'][];
      }[];
    };
    CatalogChoices: {
      tools: {
        name: string;
        description: string;
        usable: boolean;
      }[];
      readonly channels: string[];
      /** @description What a new role of each kind has to work with. */
      kinds: {
        [key: string]: {
          /** @description The user's message that it starts with. */
          user: string;
          readonly placeholders: string[];
          readonly required: string[];
        };
      };
      /** @description The same for each role that there is. */
      roles: {
        [key: string]: {
          /** @description The user's message that it starts with. */
          user: string;
          readonly placeholders: string[];
          readonly required: string[];
        };
      };
      /** @description Its defaults. */
      newScenario: {
        /** @description In Chinese, if `label` is not. */
        labelZh: string | null;
        description: string;
        /** @description False keeps it from new tasks. */
        offered: boolean;
        /** @description Phrases, besides its labels, by which a brief that names no target asks for it. */
        cues: string[];
        /** @description By role. In this scenario they replace the role's own. */
        roleSettings: {
          [key: string]: {
            tools?: string[];
            knowledgeBases?: string[];
          };
        };
        /** @description What research searches, unless a task names its own. */
        knowledgeBases: string[];
        /** @description Where a person is asked. `publish` is there whether it is listed or not. */
        gates: ('outline' | 'review_escalation' | 'publish')[];
        /** @description Null follows the number of users. */
        approvalRule: {
          /** @description The actors who may approve. Null for anyone with the approver role. */
          approvers: string[] | null;
          /** @description How many different people must approve. */
          needed: number;
          /** @description An author who is also an approver may approve their own task. */
          authorMay: boolean;
          /** @description An author reads and submits the draft before approvers see it. */
          submit: boolean;
        } | null;
        /** @description Where a task is published by default. */
        channels: string[];
        /** @description Those that a person may add to a plan. */
        otherChannels: string[];
        /** @description Null follows TASK_TOKEN_BUDGET. */
        tokenBudget: number | null;
        /** @description Rewrites of a section before a person is asked. */
        maxRounds: number;
        /** @description The least for facts, structure and style. */
        passScore: number;
        /** @description The least evidence that it is written from. */
        minCards: number;
        minSections: number;
        /** @description By default. Words in English, characters in Chinese. */
        length: {
          en: number;
          zh: number;
        };
        maxTitleLength: {
          en: number;
          zh: number;
        };
        longestParagraph: {
          en: number;
          zh: number;
        } | null;
        /**
         * @description `script` gives running times. `titled` is one piece, and `plain` has no title either.
         * @enum {string}
         */
        layout: 'sections' | 'numbered' | 'script' | 'titled' | 'plain';
        /** @description The style guide, which every role is given. */
        style: string;
        /** @description Articles whose manner the writing roles follow. */
        samples: {
          title: string;
          text: string;
        }[];
        glossary: {
          zh: string;
          en: string;
          /** @description Wrong renderings of it. */
          avoid?: string[];
        }[];
        /** @description Markdown that is put after the text as it is: one for both languages, or each. */
        disclaimer:
          | string
          | {
              en: string;
              zh: string;
            };
        /** @description Exports and posts say that they are AI-generated, visibly and in their metadata. */
        aiLabel: boolean;
      };
      /** @description Which entries name which knowledge bases. */
      attachments: {
        /** @enum {string} */
        kind: 'skill' | 'role' | 'scenario';
        id: string;
        baseId: string;
      }[];
      /** @description The entries that `restore` can bring back. */
      deleted: {
        /** @enum {string} */
        kind: 'skill' | 'role' | 'scenario';
        id: string;
        label: string;
        labelZh: string | null;
      }[];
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
    Channel: {
      name: string;
      destination: string | null;
      /** @description The first is the default. */
      formats: ('markdown' | 'html' | 'json')[];
      /** @enum {string|null} */
      drafts: 'on_request' | 'by_default' | null;
      /**
       * @description What a correction can replace.
       * @enum {string|null}
       */
      updates: 'any' | 'drafts' | null;
      limits: {
        title?: number;
        summary?: number;
        content?: number;
        needsCover?: boolean;
        readonly imageTypes?: string[];
        inlineImageBytes?: number;
      };
    };
    Publication: {
      /**
       * @description `proposed` is what the open gate asks about. An `outdated` one will be made anew.
       * @enum {string}
       */
      state: 'none' | 'outdated' | 'proposed' | 'approved';
      /** @description Nothing is sent before this time. */
      at: string | null;
      /** @description With any, it cannot be approved. */
      problems: string[];
      channels: {
        channel: string;
        destination: string | null;
        /** @enum {string} */
        format: 'markdown' | 'html' | 'json';
        title: string | null;
        summary: string | null;
        /** @description The approved bytes. A picture is `images/<name>` in them. */
        content: string;
        /** @description It is left among the channel's drafts. */
        draft: boolean;
        cover: string | null;
        images: string[];
        /** @description The earlier post that it updates. */
        replaces: {
          /** @description Its URL, or else words by which a person can find it. */
          location: string;
          url?: string;
          /** @description The channel's own id for it. */
          remoteId?: string;
          /**
           * @description It is among the channel's drafts, and not public.
           * @enum {boolean}
           */
          draft?: true;
          taskId: string;
          channel: string;
          destination?: string;
        } | null;
        /** @description Null until it is approved. */
        delivery: {
          /** @enum {string} */
          state: 'ready' | 'intended' | 'failed' | 'unknown' | 'by_hand' | 'delivered' | 'skipped';
          attempts: number;
          message: string | null;
          arrival: {
            /** @description Its URL, or else words by which a person can find it. */
            location: string;
            url?: string;
            /** @description The channel's own id for it. */
            remoteId?: string;
            /**
             * @description It is among the channel's drafts, and not public.
             * @enum {boolean}
             */
            draft?: true;
          } | null;
        } | null;
      }[];
    };
    Skipping: {
      channel: string;
      reason: string;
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
      /** @description The offset in `text` at which each page starts, in UTF-16 code units. */
      pages?: number[];
      /**
       * Format: date
       * @description When it was published.
       */
      date?: string;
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
    ImportReport: {
      /** @description Insertions, deletions and moves, all read as accepted. */
      trackedChanges: number;
      /** @description What the file holds and the article will not. The first 200 of each kind. */
      leftOut: {
        /** @enum {string} */
        kind:
          | 'comment'
          | 'footnote'
          | 'fixed_text'
          | 'deletion'
          | 'numbering'
          | 'indentation'
          | 'objects';
        /** @description For pictures and other `objects`, how many there are. */
        text: string;
      }[];
      saved: boolean;
      differences: {
        /** @enum {string} */
        kind: 'title' | 'edited' | 'renamed' | 'moved' | 'added' | 'removed';
        sectionId: string | null;
        heading: string;
        /** @description The task has changed there too, or where text was moved to from there. */
        conflict: boolean;
        /** @description By sentence, from the export to the file. */
        changes: {
          /** @enum {string} */
          change: 'kept' | 'removed' | 'added';
          text: string;
        }[];
      }[];
    };
    DraftFile: {
      /** @description Insertions, deletions and moves, all read as accepted. */
      trackedChanges: number;
      /** @description What the file holds and the article will not. The first 200 of each kind. */
      leftOut: {
        /** @enum {string} */
        kind:
          | 'comment'
          | 'footnote'
          | 'fixed_text'
          | 'deletion'
          | 'numbering'
          | 'indentation'
          | 'objects';
        /** @description For pictures and other `objects`, how many there are. */
        text: string;
      }[];
      /** @description Markdown, ready to be given to a new task. */
      draft: string;
    };
    Plan: {
      revision: number;
      /** @description Null for the scenario's. */
      channels:
        | {
            channel: string;
            /** @enum {string} */
            format?: 'markdown' | 'html';
            draft?: boolean;
            title?: string;
            asNew?: boolean;
          }[]
        | null;
      /** @description Null for the publisher's. */
      title: string | null;
      summary: string | null;
      at: string | null;
      cover: string | null;
      images: {
        name: string;
        sectionId: string;
        /** @enum {string} */
        position: 'start' | 'end';
        caption: string;
      }[];
      /** @description The channels that it may name. */
      allowed: string[];
      /** @description The scenario's, which it goes to if it names none. */
      usual: string[];
      /** @description In a correction: those that have the earlier post. */
      earlier: string[];
      uploaded: {
        name: string;
        mediaType: string;
        bytes: number;
      }[];
    };
    PlanEdit: {
      channels?:
        | {
            channel: string;
            /**
             * @description By default, the channel's first.
             * @enum {string}
             */
            format?: 'markdown' | 'html';
            /** @description Leave it among the channel's drafts. By default, only WeChat does. */
            draft?: boolean;
            /** @description For this channel alone. */
            title?: string;
            /** @description In a correction: leave the earlier post as it is. */
            asNew?: boolean;
          }[]
        | null;
      title?: string | null;
      summary?: string | null;
      /**
       * Format: date-time
       * @description Nothing is sent before this time.
       */
      at?: string | null;
      /** @description As its upload answered. */
      cover?: string | null;
      images?: {
        /** @description As its upload answered. */
        name: string;
        sectionId: string;
        /**
         * @description Of that section.
         * @default end
         * @enum {string}
         */
        position?: 'start' | 'end';
        caption?: string;
      }[];
      /** @description If given, it must be the plan's present one. */
      revision?: number;
    };
    SourceText: {
      id: string;
      title: string;
      url: string | null;
      text: string;
      /** @description The offset at which each page starts. */
      pages: number[] | null;
      date: string | null;
    };
    FileSource: {
      source: components['schemas']['NewSource'];
      /** @description What was left out, such as a few scanned pages. */
      warnings: string[];
    };
    TrialResult: {
      messages: {
        role: string;
        content: string;
      }[];
      /** @description What the task gives the role to do, such as each section. */
      inputs: string[];
      /** @description What the task itself got for that input, or null. */
      former: unknown;
      /** @description What the model gave now. Null in a preview. */
      output: unknown;
      /** @description Why there is no output. */
      error: string | null;
      /** @description The terms of the role's rules that the text holds. */
      broken: string[];
      /** @description None if the same trial has been made before. */
      calls: components['schemas']['ModelCall'][];
    };
    BlueprintItem: {
      task: components['schemas']['TaskSummary'];
      system: components['schemas']['BlueprintSystem'] | (never | null);
    };
    BlueprintSystem: {
      name: string;
      purpose: string;
      modules: {
        id: string;
        label: string;
        entities: {
          id: string;
          label: string;
        }[];
      }[];
      roles: {
        id: string;
        label: string;
      }[];
      actions: number;
      /** @description Of the latest package. Null until one is compiled. */
      version: number | null;
      hash: string | null;
    };
    BlueprintContracts: {
      kinds: {
        kind: string;
        /** @enum {string} */
        stage:
          | 'requirement'
          | 'architecture'
          | 'entities'
          | 'actions'
          | 'experience'
          | 'presentation'
          | 'integration';
        schema: {
          [key: string]: unknown;
        };
      }[];
      codes: {
        /** @enum {string} */
        code:
          | 'skeleton.duplicate_id'
          | 'skeleton.unknown_module'
          | 'skeleton.empty_module'
          | 'skeleton.missing_concept'
          | 'skeleton.redundant_entity'
          | 'topology.duplicate_id'
          | 'topology.unknown_entity'
          | 'topology.required_cycle'
          | 'topology.wrong_relation'
          | 'behaviour.duplicate_id'
          | 'behaviour.unknown_entity'
          | 'behaviour.unknown_role'
          | 'behaviour.unknown_state'
          | 'behaviour.unrelated_move'
          | 'behaviour.ambiguous_move'
          | 'behaviour.never_created'
          | 'behaviour.unreachable_state'
          | 'behaviour.missing_action'
          | 'entity.duplicate_id'
          | 'entity.reserved_id'
          | 'entity.no_data'
          | 'entity.bad_constraint'
          | 'entity.unknown_entity'
          | 'entity.required_cycle'
          | 'action.duplicate_id'
          | 'action.unknown_role'
          | 'action.unknown_field'
          | 'action.unknown_state'
          | 'action.unknown_input'
          | 'action.bad_operand'
          | 'action.bad_operation'
          | 'action.unused_input'
          | 'action.required_not_set'
          | 'action.does_nothing'
          | 'action.field_never_set'
          | 'action.missing_rule'
          | 'action.wrong_effect'
          | 'role.duplicate_id'
          | 'role.unknown_entity'
          | 'role.unknown_action'
          | 'role.not_an_actor'
          | 'role.action_out_of_reach'
          | 'role.nothing_to_open'
          | 'role.no_journey'
          | 'role.journey_blocked'
          | 'pages.duplicate_id'
          | 'pages.unknown_field'
          | 'pages.unknown_action'
          | 'pages.no_data'
          | 'pages.field_not_shown'
          | 'pages.action_not_offered'
          | 'pages.form_missing'
          | 'dashboard.no_data'
          | 'dashboard.closed_entity'
          | 'dashboard.unknown_state'
          | 'dashboard.bad_measure'
          | 'package.duplicate_node'
          | 'package.dangling_edge'
          | 'package.hash_mismatch';
        /** @enum {string} */
        stage:
          | 'requirement'
          | 'architecture'
          | 'entities'
          | 'actions'
          | 'experience'
          | 'presentation'
          | 'integration';
        meaning: string;
        advice: boolean;
      }[];
    };
    Blueprint: {
      system: components['schemas']['BlueprintSystem'] | (never | null);
      /** @description In the order in which they are made. */
      artifacts: components['schemas']['BlueprintArtifact'][];
      /** @description The keys that are planned, and not designed yet. */
      missing: string[];
      findings: components['schemas']['BlueprintFinding'][];
      /** @description Every attempt. */
      repairs: {
        key: string;
        /** @description The revision that the patch has to be written against. */
        base: number;
        readonly allowed: string[];
        readonly forbidden: string[];
        /** @description None if it is the plan that has changed. */
        findings: {
          /** @enum {string} */
          code:
            | 'skeleton.duplicate_id'
            | 'skeleton.unknown_module'
            | 'skeleton.empty_module'
            | 'skeleton.missing_concept'
            | 'skeleton.redundant_entity'
            | 'topology.duplicate_id'
            | 'topology.unknown_entity'
            | 'topology.required_cycle'
            | 'topology.wrong_relation'
            | 'behaviour.duplicate_id'
            | 'behaviour.unknown_entity'
            | 'behaviour.unknown_role'
            | 'behaviour.unknown_state'
            | 'behaviour.unrelated_move'
            | 'behaviour.ambiguous_move'
            | 'behaviour.never_created'
            | 'behaviour.unreachable_state'
            | 'behaviour.missing_action'
            | 'entity.duplicate_id'
            | 'entity.reserved_id'
            | 'entity.no_data'
            | 'entity.bad_constraint'
            | 'entity.unknown_entity'
            | 'entity.required_cycle'
            | 'action.duplicate_id'
            | 'action.unknown_role'
            | 'action.unknown_field'
            | 'action.unknown_state'
            | 'action.unknown_input'
            | 'action.bad_operand'
            | 'action.bad_operation'
            | 'action.unused_input'
            | 'action.required_not_set'
            | 'action.does_nothing'
            | 'action.field_never_set'
            | 'action.missing_rule'
            | 'action.wrong_effect'
            | 'role.duplicate_id'
            | 'role.unknown_entity'
            | 'role.unknown_action'
            | 'role.not_an_actor'
            | 'role.action_out_of_reach'
            | 'role.nothing_to_open'
            | 'role.no_journey'
            | 'role.journey_blocked'
            | 'pages.duplicate_id'
            | 'pages.unknown_field'
            | 'pages.unknown_action'
            | 'pages.no_data'
            | 'pages.field_not_shown'
            | 'pages.action_not_offered'
            | 'pages.form_missing'
            | 'dashboard.no_data'
            | 'dashboard.closed_entity'
            | 'dashboard.unknown_state'
            | 'dashboard.bad_measure'
            | 'package.duplicate_node'
            | 'package.dangling_edge'
            | 'package.hash_mismatch';
          /** @description The artifact that has to change. */
          key: string;
          /** @description A JSON Pointer into it. */
          path: string;
          message: string;
        }[];
        /** @description Attempts are counted by this. */
        round: string;
        attempt: number;
        /** @description JSON Patch (RFC 6902), without move, copy and test. */
        patch: {
          /** @enum {string} */
          op: 'add' | 'replace' | 'remove';
          path: string;
          value?: unknown;
        }[];
        refusal: string | null;
      }[];
      /** @description Mermaid. */
      entityDiagram: string;
      machines: {
        entity: string;
        label: string;
        states: {
          id: string;
          label: string;
        }[];
        arrows: {
          action: string;
          label: string;
          /** @description Null where the action creates the record. */
          from: string | null;
          /** @description Null where it deletes the record. */
          to: string | null;
        }[];
        /** @description Mermaid. */
        diagram: string;
      }[];
      /** @description The latest package is of these very artifacts. */
      compiled: boolean;
      /** @description The dry run of that package. Empty unless `compiled`. */
      readonly walks: {
        role: string;
        journey: string;
        /** @description Those that were completed. */
        steps: {
          role: string;
          action: string;
          record: string;
        }[];
        /** @description The actions that made its sample records. */
        prepared: string[];
        /** @description Why the next step was refused. */
        blocked: string | null;
      }[];
      /** @description The actions that no walk completed. Empty unless `compiled`. */
      readonly unproven: string[];
      /** @description A change that was asked for in words, and has no proposal yet. */
      request: string | null;
      proposal: {
        instruction: string;
        /** @description Why there are no changes. */
        refusal: string | null;
        /** @description Send these to edit, to confirm. */
        changes: {
          key: string;
          /** @description The one that you saw. If it has been replaced, the answer is 409. */
          revision: number;
          /** @description JSON Patch (RFC 6902), without move, copy and test. */
          patch?: {
            /** @enum {string} */
            op: 'add' | 'replace' | 'remove';
            path: string;
            value?: unknown;
          }[];
          /** @description The whole artifact, in place of a patch. */
          body?: {
            [key: string]: unknown;
          };
        }[];
        preview: components['schemas']['BlueprintPreview'] | (never | null);
      } | null;
    };
    BlueprintArtifact:
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'requirement';
          body: {
            goal: string;
            users: string[];
            needs: string[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'queries';
          body: {
            queries: string[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'domain';
          body: {
            terms: {
              term: string;
              meaning: string;
            }[];
            concepts: string[];
            records: {
              name: string;
              holds: string[];
            }[];
            relationships: string[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'skeleton';
          body: {
            name: string;
            purpose: string;
            modules: {
              id: string;
              label: string;
            }[];
            entities: {
              id: string;
              label: string;
              module: string;
              purpose: string;
            }[];
            roles: {
              id: string;
              label: string;
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'topology';
          body: {
            relations: {
              from: string;
              to: string;
              id: string;
              label: string;
              required: boolean;
              unique: boolean;
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'behaviour';
          body: {
            lifecycles: {
              entity: string;
              states: {
                id: string;
                label: string;
              }[];
            }[];
            actions: {
              id: string;
              label: string;
              actors: string[];
              target: string;
              /** @enum {string} */
              kind: 'create' | 'update' | 'delete';
              moves: {
                entity: string;
                relation: string | null;
                from: string[];
                to: string;
              }[];
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'entity';
          body: {
            id: string;
            label: string;
            fields: {
              id: string;
              label: string;
              /** @enum {string} */
              type: 'text' | 'integer' | 'decimal' | 'boolean' | 'date' | 'choice';
              required: boolean;
              unique: boolean;
              min: number | null;
              max: number | null;
              options: string[];
            }[];
            relations: {
              id: string;
              label: string;
              to: string;
              required: boolean;
              unique: boolean;
            }[];
            states: {
              id: string;
              label: string;
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'action';
          body: {
            id: string;
            label: string;
            actors: string[];
            target: string;
            /** @enum {string} */
            kind: 'create' | 'update' | 'delete';
            inputs: {
              field: string;
              label: string;
              stored: boolean;
            }[];
            preconditions: {
              field: string;
              /** @enum {string} */
              test:
                | 'equals'
                | 'differs'
                | 'below'
                | 'at_most'
                | 'above'
                | 'at_least'
                | 'is_set'
                | 'is_empty';
              operand: {
                /** @enum {string} */
                from: 'constant' | 'input' | 'field' | 'today';
                value: string | number | boolean;
              } | null;
              message: string;
            }[];
            effects: {
              /** @enum {string} */
              op: 'set' | 'increase' | 'decrease' | 'clear';
              field: string;
              operand: {
                /** @enum {string} */
                from: 'constant' | 'input' | 'field' | 'today';
                value: string | number | boolean;
              } | null;
            }[];
            transitions: {
              on: string | null;
              from: string[];
              to: string;
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'role';
          body: {
            id: string;
            label: string;
            navigation: string[];
            journeys: {
              id: string;
              label: string;
              steps: {
                role: string;
                action: string;
              }[];
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'pages';
          body: {
            entity: string;
            list: {
              label: string;
              fields: string[];
              actions: string[];
            };
            detail: {
              label: string;
              fields: string[];
              actions: string[];
            };
            forms: {
              action: string;
              label: string;
            }[];
          };
        }
      | {
          key: string;
          /** @enum {string} */
          stage:
            | 'requirement'
            | 'architecture'
            | 'entities'
            | 'actions'
            | 'experience'
            | 'presentation'
            | 'integration';
          revision: number;
          author: string;
          /** @description It holds a person's edit, so it is never designed again. */
          held: boolean;
          /** @description What it was made from has changed. */
          stale: boolean;
          fingerprint: {
            inputs: string;
            evidence: string;
            contract: string;
            prompt: string;
            model: string;
          };
          /** @description The paths that no edit may change. */
          readonly fixed: string[];
          /** @enum {string} */
          kind: 'dashboard';
          body: {
            role: string;
            label: string;
            widgets: {
              label: string;
              entity: string;
              /** @enum {string} */
              measure: 'count' | 'sum' | 'average';
              field: string | null;
              state: string | null;
            }[];
          };
        };
    BlueprintFinding: {
      /** @enum {string} */
      code:
        | 'skeleton.duplicate_id'
        | 'skeleton.unknown_module'
        | 'skeleton.empty_module'
        | 'skeleton.missing_concept'
        | 'skeleton.redundant_entity'
        | 'topology.duplicate_id'
        | 'topology.unknown_entity'
        | 'topology.required_cycle'
        | 'topology.wrong_relation'
        | 'behaviour.duplicate_id'
        | 'behaviour.unknown_entity'
        | 'behaviour.unknown_role'
        | 'behaviour.unknown_state'
        | 'behaviour.unrelated_move'
        | 'behaviour.ambiguous_move'
        | 'behaviour.never_created'
        | 'behaviour.unreachable_state'
        | 'behaviour.missing_action'
        | 'entity.duplicate_id'
        | 'entity.reserved_id'
        | 'entity.no_data'
        | 'entity.bad_constraint'
        | 'entity.unknown_entity'
        | 'entity.required_cycle'
        | 'action.duplicate_id'
        | 'action.unknown_role'
        | 'action.unknown_field'
        | 'action.unknown_state'
        | 'action.unknown_input'
        | 'action.bad_operand'
        | 'action.bad_operation'
        | 'action.unused_input'
        | 'action.required_not_set'
        | 'action.does_nothing'
        | 'action.field_never_set'
        | 'action.missing_rule'
        | 'action.wrong_effect'
        | 'role.duplicate_id'
        | 'role.unknown_entity'
        | 'role.unknown_action'
        | 'role.not_an_actor'
        | 'role.action_out_of_reach'
        | 'role.nothing_to_open'
        | 'role.no_journey'
        | 'role.journey_blocked'
        | 'pages.duplicate_id'
        | 'pages.unknown_field'
        | 'pages.unknown_action'
        | 'pages.no_data'
        | 'pages.field_not_shown'
        | 'pages.action_not_offered'
        | 'pages.form_missing'
        | 'dashboard.no_data'
        | 'dashboard.closed_entity'
        | 'dashboard.unknown_state'
        | 'dashboard.bad_measure'
        | 'package.duplicate_node'
        | 'package.dangling_edge'
        | 'package.hash_mismatch';
      /** @description The artifact that has to change. */
      key: string;
      /** @description A JSON Pointer into it. */
      path: string;
      message: string;
      /**
       * @description The one that repairs it.
       * @enum {string}
       */
      stage:
        | 'requirement'
        | 'architecture'
        | 'entities'
        | 'actions'
        | 'experience'
        | 'presentation'
        | 'integration';
      /** @description A critic's remark, which holds nothing up. */
      advice: boolean;
    };
    BlueprintPreview: {
      edited: {
        key: string;
        differences: components['schemas']['BlueprintDifference'][];
      }[];
      /** @description A model designs these, for the first time or again. */
      designed: string[];
      /** @description A model patches these. */
      patched: string[];
      /** @description The program brings these into line. */
      followed: string[];
      /** @description These leave the design. */
      removed: string[];
      /** @description These depend on what a model will write, and are patched if they then fail a check. */
      possible: string[];
      /** @description How many artifacts stay as they are. */
      unchanged: number;
      /** @description What the checks find just after the change. */
      findings: {
        /** @enum {string} */
        code:
          | 'skeleton.duplicate_id'
          | 'skeleton.unknown_module'
          | 'skeleton.empty_module'
          | 'skeleton.missing_concept'
          | 'skeleton.redundant_entity'
          | 'topology.duplicate_id'
          | 'topology.unknown_entity'
          | 'topology.required_cycle'
          | 'topology.wrong_relation'
          | 'behaviour.duplicate_id'
          | 'behaviour.unknown_entity'
          | 'behaviour.unknown_role'
          | 'behaviour.unknown_state'
          | 'behaviour.unrelated_move'
          | 'behaviour.ambiguous_move'
          | 'behaviour.never_created'
          | 'behaviour.unreachable_state'
          | 'behaviour.missing_action'
          | 'entity.duplicate_id'
          | 'entity.reserved_id'
          | 'entity.no_data'
          | 'entity.bad_constraint'
          | 'entity.unknown_entity'
          | 'entity.required_cycle'
          | 'action.duplicate_id'
          | 'action.unknown_role'
          | 'action.unknown_field'
          | 'action.unknown_state'
          | 'action.unknown_input'
          | 'action.bad_operand'
          | 'action.bad_operation'
          | 'action.unused_input'
          | 'action.required_not_set'
          | 'action.does_nothing'
          | 'action.field_never_set'
          | 'action.missing_rule'
          | 'action.wrong_effect'
          | 'role.duplicate_id'
          | 'role.unknown_entity'
          | 'role.unknown_action'
          | 'role.not_an_actor'
          | 'role.action_out_of_reach'
          | 'role.nothing_to_open'
          | 'role.no_journey'
          | 'role.journey_blocked'
          | 'pages.duplicate_id'
          | 'pages.unknown_field'
          | 'pages.unknown_action'
          | 'pages.no_data'
          | 'pages.field_not_shown'
          | 'pages.action_not_offered'
          | 'pages.form_missing'
          | 'dashboard.no_data'
          | 'dashboard.closed_entity'
          | 'dashboard.unknown_state'
          | 'dashboard.bad_measure'
          | 'package.duplicate_node'
          | 'package.dangling_edge'
          | 'package.hash_mismatch';
        /** @description The artifact that has to change. */
        key: string;
        /** @description A JSON Pointer into it. */
        path: string;
        message: string;
      }[];
      /** @description The model calls that it takes at least. */
      calls: number;
    };
    BlueprintDifference: {
      /** @description Items of a list go by their ids where they have them: /fields/title/type. */
      path: string;
      /** @enum {string} */
      change: 'added' | 'removed' | 'changed';
      before?: unknown;
      after?: unknown;
    };
    BlueprintVersion: {
      version: number;
      hash: string;
      seq: number;
      createdAt: string;
      verified: boolean;
      approved: boolean;
      /** @description What people did since the version before. */
      edits: string[];
    };
    BlueprintComparison: {
      from: number;
      to: number;
      /** @description In its name, purpose and language. */
      system: components['schemas']['BlueprintDifference'][];
      nodes: {
        id: string;
        kind: string;
        label: string;
        /** @enum {string} */
        change: 'added' | 'removed' | 'changed';
        /** @description Empty unless it has changed. */
        differences: components['schemas']['BlueprintDifference'][];
      }[];
      edges: {
        from: string;
        kind: string;
        to: string;
        /** @enum {string} */
        change: 'added' | 'removed' | 'changed';
      }[];
      /** @description How many nodes are the same in both. */
      unchanged: number;
    };
    BlueprintChanges: {
      changes: {
        key: string;
        /** @description The one that you saw. If it has been replaced, the answer is 409. */
        revision: number;
        /** @description JSON Patch (RFC 6902), without move, copy and test. */
        patch?: {
          /** @enum {string} */
          op: 'add' | 'replace' | 'remove';
          path: string;
          value?: unknown;
        }[];
        /** @description The whole artifact, in place of a patch. */
        body?: {
          [key: string]: unknown;
        };
      }[];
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
    VerificationRecord: {
      by: string;
      startedAt: string;
      /** @description Null while it runs, and if its process died. */
      endedAt: string | null;
      result: {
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
      } | null;
      /** @description Why it could not be carried out. */
      error: string | null;
      number: number;
      /** @description It was recorded with this SECRET_KEY, and not changed since. */
      authentic: boolean;
    };
    Reason: {
      reason: string;
    };
    HoldRelease: {
      holdId: string;
      reason: string;
    };
    SourceUses: {
      items: components['schemas']['SourceUse'][];
      nextCursor: string | null;
      /** @description How many tasks of this page the caller may not see. */
      hidden: number;
      withdrawal: {
        reason: string;
        by: string;
        at: string;
        successor: string | null;
      } | null;
    };
    SourceUse: {
      taskId: string;
      title: string;
      status: string;
      owner: string;
      published: boolean;
      /**
       * @description A copy is in its history only: a search result, or a source since removed.
       * @enum {string}
       */
      holds: 'source' | 'copy';
      sections: {
        id: string;
        heading: string;
        sentences: {
          number: number;
          text: string;
        }[];
      }[];
      correction: {
        taskId: string;
        published: boolean;
      } | null;
    };
    DocumentErasure: {
      reason: string;
      /** @description Also cancel and erase the tasks that hold copies. */
      eraseTasks?: boolean;
    };
    ErasedDocument: {
      documentId: string;
      by: string;
      at: string;
      reason: string;
      /** @description Those that held copies. */
      tasks: {
        taskId: string;
        erased: boolean;
        obstacle: string | null;
      }[];
    };
    UrlWithdrawal: {
      /** Format: uri */
      url: string;
      reason: string;
      /**
       * Format: uri
       * @description A page to read instead. It is fetched now.
       */
      supersededBy?: string;
    };
    Derivation: {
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
      /** @description By default, the original's. */
      target?: string;
      /** @description By default, the original's. */
      brief?: string;
      /** @description The task starts unless this is false. */
      start?: boolean;
      /** @description The most tokens that its calls may take. By default, the target’s or TASK_TOKEN_BUDGET. */
      tokenBudget?: number;
      /**
       * Confidential
       * @description Its text goes only to internal models. It is permanent.
       */
      confidential?: boolean;
    };
    Edition: {
      id: string;
      title: string | null;
      target: string;
      language: string | null;
      status: string;
      /** @description The task whose figures it is checked against. */
      derivedFrom: string | null;
    };
    Figures: {
      total: components['schemas']['Totals'];
      /** @description Every day, in order. */
      days: {
        day: string;
        /** @description By where each stands now. */
        tasks: {
          done: number;
          waiting: number;
          running: number;
          failed: number;
          blocked: number;
          cancelled: number;
        };
        inputTokens: number;
        outputTokens: number;
        /** @description Of the replies that had a price. */
        cost: number;
        /** @description Models' replies that had none. */
        unpriced: number;
        retries: {
          /** @description Requests sent again after an endpoint's fault. */
          resent: number;
          /** @description Questions put again after an unusable reply. */
          reasked: number;
          /** @description Times that a person retried a failed task. */
          retried: number;
        };
        stages: {
          [key: string]: {
            tasks: number;
            ms: number;
          };
        };
        /** @description Tasks, by the reviews they needed. */
        passedInRounds: {
          [key: string]: number;
        };
        /** @description Tasks that went to a person before they passed. */
        escalated: number;
      }[];
    };
    Totals: {
      /** @description By where each stands now. */
      tasks: {
        done: number;
        waiting: number;
        running: number;
        failed: number;
        blocked: number;
        cancelled: number;
      };
      inputTokens: number;
      outputTokens: number;
      /** @description Of the replies that had a price. */
      cost: number;
      /** @description Models' replies that had none. */
      unpriced: number;
      retries: {
        /** @description Requests sent again after an endpoint's fault. */
        resent: number;
        /** @description Questions put again after an unusable reply. */
        reasked: number;
        /** @description Times that a person retried a failed task. */
        retried: number;
      };
      stages: {
        [key: string]: {
          tasks: number;
          ms: number;
        };
      };
      /** @description Tasks, by the reviews they needed. */
      passedInRounds: {
        [key: string]: number;
      };
      /** @description Tasks that went to a person before they passed. */
      escalated: number;
    };
    PromptVersion: {
      /** @description As its calls name it. */
      version: number;
      /** @description As the latest of these tasks pinned it. */
      system: string;
      user: string;
      firstUsed: string;
      lastUsed: string;
      /** @description Those counted: their review has had a result. The rest are over them. */
      tasks: number;
      /** @description The share that passed without a person. */
      passRate: number | null;
      /** @description Reviews until that result, on average. */
      rounds: number | null;
      /** @description For a whole task, on average. */
      tokens: number | null;
      /** @description Likewise. Null if some call had no price. */
      cost: number | null;
      /** @description Changes by people to a task, on average. */
      edits: number | null;
    };
    ModelInUse: {
      /** @description No model is configured, so the extractive writer answers. */
      extractive: boolean;
      tiers: {
        /** @enum {string} */
        tier: 'fast' | 'strong';
        model: string;
        provider: string | null;
        priced: boolean;
      }[];
    };
    ModelTest: {
      ok: boolean;
      tiers: {
        /** @enum {string} */
        tier: 'fast' | 'strong';
        model: string;
        durationMs: number;
        /** @description Where the request and its outcome are logged. */
        streamId: string;
        error: {
          code: string;
          message: string;
        } | null;
      }[];
    };
    BatchPreview: {
      isValid: boolean;
      sheet: string | null;
      /** @description They have briefs too, and were not read. */
      otherSheets: string[];
      headerRow: number;
      columns: {
        heading: string;
        field: string;
      }[];
      unknownColumns: {
        letter: string;
        /** @description Empty if it has none. */
        heading: string;
        /** @description The first row that has something in it. */
        firstRow: number | null;
      }[];
      counts: {
        new: number;
        exists: number;
        repeated: number;
        invalid: number;
      };
      rows: {
        /** @description Its number in the spreadsheet. */
        row: number;
        /** @enum {string} */
        state: 'new' | 'exists' | 'repeated' | 'invalid';
        /** @description Its opening. */
        brief: string;
        target: string | null;
        /** @description The task that it has become, or will. */
        taskId: string | null;
        /** @description The earlier row that asks for the very same. */
        repeats: number | null;
        errors: string[];
      }[];
    };
    Batch: {
      id: string;
      /**
       * @description It is finished once each task has had its turn and come to rest.
       * @enum {string}
       */
      state: 'running' | 'out_of_budget' | 'finished' | 'cancelled';
      /** @description Of its first task's brief, if you may read that. */
      opening: string | null;
      owner: string;
      createdAt: string;
      total: number;
      /** @description Tasks whose turn has not come. */
      waiting: number;
      running: number;
      budget: number | null;
      /** @description Erased tasks are counted as `erased`. */
      byStatus: {
        [key: string]: number;
      };
      usage: {
        totalTokens: number;
        /** @description Null unless every call had a price. */
        cost: number | null;
      };
      /** @description Tasks that could not be started when their turn came. */
      refused: string[];
      /** @description Rows that were refused between preview and creation. */
      missedRows: number[];
    };
    BatchSummary: {
      id: string;
      /**
       * @description It is finished once each task has had its turn and come to rest.
       * @enum {string}
       */
      state: 'running' | 'out_of_budget' | 'finished' | 'cancelled';
      /** @description Of its first task's brief, if you may read that. */
      opening: string | null;
      owner: string;
      createdAt: string;
      total: number;
      /** @description Tasks whose turn has not come. */
      waiting: number;
      running: number;
      budget: number | null;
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
      /** @description One of its sentences, repeated under the title. */
      lead: string | null;
      /** @description The scenario's, which follows the text. */
      disclaimer: string | null;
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
            /** @description Where it starts, from 1. Null for a source without pages. */
            page: number | null;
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
        /** @description Where it starts, from 1. Null for a source without pages. */
        page: number | null;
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
        | 'differs_from_original'
        | 'not_in_original'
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
        | 'low_style_score'
        | 'wrong_term'
        | 'term_unused'
        | 'objection'
        | 'rule_broken'
        | 'rule_in_heading';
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
      /** @description In Chinese, unless the message is a model's own words. */
      messageZh?: string;
      /**
       * @description The reviewer gave no reason to act on.
       * @enum {boolean}
       */
      unexplained?: true;
      /** @description The role whose model or rules raised it. */
      reviewer?: string;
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
            /** @description Rebuilds that are under way or have failed, and whether Redis is away. */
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
  getMcpSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What the operator allows MCP servers */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            enabled: boolean;
            commands: string[][];
            commandVariables: string[];
            allowedHosts: string[];
            /** @description The names of the variables that can be referred to. */
            secrets: string[];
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
  listMcpServers: {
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
      /** @description The MCP servers, with their tools */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['McpServer'][];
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
  addMcpServer: {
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
          /** @description A secret is written as `{{ENV:MCP_NAME}}`. */
          connection:
            | {
                /** @enum {string} */
                transport: 'stdio';
                command: string;
                /** @default [] */
                args?: string[];
                /** @default {} */
                env?: {
                  [key: string]: string;
                };
              }
            | {
                /** @enum {string} */
                transport: 'http';
                url: string;
                /** @default {} */
                headers?: {
                  [key: string]: string;
                };
              };
          /** @default true */
          enabled?: boolean;
          /**
           * @description Confirms each tool that reads when it is first listed.
           * @default false
           */
          autoApprove?: boolean;
        };
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['McpServer'];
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
  getMcpServer: {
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
      /** @description An MCP server, by its name */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['McpServer'];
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
  changeMcpServer: {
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
        'application/json': {
          /** @description A secret is written as `{{ENV:MCP_NAME}}`. */
          connection?:
            | {
                /** @enum {string} */
                transport: 'stdio';
                command: string;
                /** @default [] */
                args?: string[];
                /** @default {} */
                env?: {
                  [key: string]: string;
                };
              }
            | {
                /** @enum {string} */
                transport: 'http';
                url: string;
                /** @default {} */
                headers?: {
                  [key: string]: string;
                };
              };
          enabled?: boolean;
          /** @description Confirms each tool that reads when it is first listed. */
          autoApprove?: boolean;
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
          'application/json': components['schemas']['McpServer'];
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
  deleteMcpServer: {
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
          'application/json': {
            name: string;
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
  testMcpServer: {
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
          'application/json': {
            ok: boolean;
            /** @description The name and version that the server gives. */
            product: string | null;
            tools: number | null;
            durationMs: number;
            error: string | null;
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
  syncMcpServer: {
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
          'application/json': {
            server: components['schemas']['McpServer'];
            /** @description The tools that were left out, and why. */
            skipped: string[];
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
  confirmMcpTool: {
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
        'application/json': {
          tool: string;
          /** @description Of the version that was read. */
          fingerprint: string;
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
          'application/json': components['schemas']['McpServer'];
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
  revokeMcpTool: {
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
        'application/json': {
          tool: string;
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
          'application/json': components['schemas']['McpServer'];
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
  getMcpHistory: {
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
      /** @description Every change to an MCP server, with its author */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              seq: number;
              ts: string;
              actor: string;
              type: string;
              payload: {
                [key: string]: unknown;
              };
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
  listNotices: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        status?: 'pending' | 'sending' | 'sent' | 'failed' | 'dropped';
        destination?: 'webhook' | 'slack' | 'feishu' | 'dingtalk' | 'wecom';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What was sent, or is to be, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Notice'][];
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
  retryNotice: {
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
      202: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Notice'];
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
  listNoticeDestinations: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Where notices go, without the URLs */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['NoticeDestination'][];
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
  testNoticeDestination: {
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
          'application/json': components['schemas']['Notice'];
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
        /** @description By default, both. */
        family?: 'editorial' | 'blueprint';
        /** @description An actor, such as user:mei. */
        owner?: string;
        /** @description The id of a batch. */
        batch?: string;
        /** @description Words, or their beginnings, that must all be in the title, brief or id. */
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
          /** @description Try this failed channel, and no other. */
          channel?: string;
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
          'text/event-stream': {
            id?: string;
            event: string;
            data: string;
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
  getMoments: {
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
      /** @description Every event of a task, without its payload */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Moment'][];
            nextCursor: string | null;
            total: number;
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
  getSpans: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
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
      /** @description The times of the stages, calls and waits of a task */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Span'][];
            nextCursor: string | null;
            total: number;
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
  getPrompts: {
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
      /** @description The templates of a task's prompts, by role */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['RolePrompt'][];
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
  getCall: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        seq: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description One model call, with its request and reply */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ModelCall'];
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
  getToolCall: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        seq: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description One tool call, with its input and result */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ToolCall'];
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
      query?: {
        /** @description Also those of other families, and those that are no longer offered. */
        all?: 'true' | 'false';
        /** @description By default, editorial. */
        family?: string;
      };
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
          'text/event-stream': {
            id?: string;
            event: string;
            data: string;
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
  listBases: {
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
      /** @description The knowledge bases that the caller may read */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['KnowledgeBase'][];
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
  createBase: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewKnowledgeBase'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['KnowledgeBase'];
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
  getBase: {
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
      /** @description A knowledge base */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['KnowledgeBase'];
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
  changeBase: {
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
        'application/json': components['schemas']['KnowledgeBaseChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['KnowledgeBase'];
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
  getBaseHistory: {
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
      /** @description Who changed its settings and when, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['KnowledgeBaseVersion'][];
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
  restoreBase: {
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
        'application/json': {
          version: number;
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
          'application/json': components['schemas']['KnowledgeBase'];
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
  searchBase: {
    parameters: {
      query: {
        q: string;
        limit?: number;
        /** @description Only documents of this date or later. */
        from?: string;
        /** @description Only documents of this date or earlier. */
        to?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The passages that best match a question */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['SearchHit'][];
            /** @description Always null. For more, raise the limit. */
            nextCursor: string | null;
            /** @description What was unavailable or incomplete. */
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
  listDocuments: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        /** @description A withdrawn document matches only "withdrawn". */
        status?: 'processing' | 'ready' | 'failed' | 'withdrawn';
        /** @description Only these, separated by commas. Up to 100. */
        ids?: string;
        /** @description Words that must all be in the title, name or URL. */
        q?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A base's documents, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['DocumentSummary'][];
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
  addDocuments: {
    parameters: {
      query?: {
        /** @description By default the file's own, or else its name. */
        title?: string;
        /** @description By default, what the file states. */
        date?: string;
        /** @description Where readers can find it. It is cited, and never fetched. */
        url?: string;
        /** @description A document to withdraw once this is ready. */
        supersedes?: string;
        /** @description Why that one is superseded. */
        reason?: string;
        /** @description Makes a new document of a file that was withdrawn or erased. */
        readmit?: boolean | string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          documents: {
            title: string;
            /**
             * Format: date
             * @description By default, what the file states.
             */
            date?: string;
            /**
             * Format: uri
             * @description Where readers can find it. It is cited, and never fetched.
             */
            url?: string;
            /** @description A document to withdraw once this is ready. */
            supersedes?: string;
            /** @description Why that one is superseded. */
            reason?: string;
            /** @description Makes a new document of a file that was withdrawn or erased. */
            readmit?: boolean | string;
            /** @description Markdown or plain text. */
            text: string;
          }[];
        };
        'multipart/form-data': {
          files?: string[];
        };
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Intake'][];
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
  getDocument: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A document, with its text */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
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
  listChunks: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The passages that a search can find in it */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Chunk'][];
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
  getDocumentFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description An attachment. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/octet-stream': string;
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
  retryDocument: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        documentId: string;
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
          'application/json': components['schemas']['Document'];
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
  withdrawDocument: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['WithdrawalRequest'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Document'];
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
  listScenarios: {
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
      /** @description Every scenario, built in or custom */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['ScenarioEntry'][];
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
  createScenario: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewScenario'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ScenarioEntry'];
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
  getScenario: {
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
      /** @description A scenario */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ScenarioEntry'];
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
  changeScenario: {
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
        'application/json': components['schemas']['ScenarioChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ScenarioEntry'];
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
  restoreScenario: {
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
        'application/json': {
          /** @description 0 is the built-in entry. */
          version: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['ScenarioEntry'];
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
  deleteScenario: {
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
        'application/json': {
          /** @description The one that was read. 409 if it is not the latest. */
          version?: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['EntryVersion'];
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
  getScenarioHistory: {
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
      /** @description Who changed it, when and why, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['EntryVersion'][];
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
  compareScenario: {
    parameters: {
      query?: {
        /** @description By default, the one before `to`. */
        from?: number;
        /** @description By default, the latest. */
        to?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What differs between two versions */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EntryComparison'];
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
  listRoles: {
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
      /** @description Every role, built in or custom */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['RoleEntry'][];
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
  createRole: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewRole'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoleEntry'];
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
  getRole: {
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
      /** @description A role */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoleEntry'];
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
  changeRole: {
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
        'application/json': components['schemas']['RoleChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['RoleEntry'];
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
  restoreRole: {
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
        'application/json': {
          /** @description 0 is the built-in entry. */
          version: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['RoleEntry'];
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
  deleteRole: {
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
        'application/json': {
          /** @description The one that was read. 409 if it is not the latest. */
          version?: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['EntryVersion'];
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
  getRoleHistory: {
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
      /** @description Who changed it, when and why, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['EntryVersion'][];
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
  compareRole: {
    parameters: {
      query?: {
        /** @description By default, the one before `to`. */
        from?: number;
        /** @description By default, the latest. */
        to?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What differs between two versions */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EntryComparison'];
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
  listSkills: {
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
      /** @description Every skill, built in or custom */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['SkillEntry'][];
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
  createSkill: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['NewSkill'];
      };
    };
    responses: {
      /** @description What came of it. */
      201: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SkillEntry'];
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
  getSkill: {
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
      /** @description A skill */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SkillEntry'];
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
  changeSkill: {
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
        'application/json': components['schemas']['SkillChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SkillEntry'];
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
  restoreSkill: {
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
        'application/json': {
          /** @description 0 is the built-in entry. */
          version: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['SkillEntry'];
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
  deleteSkill: {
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
        'application/json': {
          /** @description The one that was read. 409 if it is not the latest. */
          version?: number;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['EntryVersion'];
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
  getSkillHistory: {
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
      /** @description Who changed it, when and why, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['EntryVersion'][];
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
  compareSkill: {
    parameters: {
      query?: {
        /** @description By default, the one before `to`. */
        from?: number;
        /** @description By default, the latest. */
        to?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What differs between two versions */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['EntryComparison'];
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
  exportCatalog: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Every skill, role and scenario */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/yaml': Record<string, never>;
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
  importCatalog: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          text?: string;
          /**
           * Format: base64
           * @description In place of `text`: the file's bytes.
           */
          base64?: string;
          /** @description Check it and say what would change. */
          dryRun?: boolean;
          /** @description Why, for the history. */
          note?: string;
          /** @description Also delete the custom entries, and undo the overrides, that it lacks. */
          prune?: boolean;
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
          'application/json': components['schemas']['ImportResult'];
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
  exportSkill: {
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
      /** @description A skill as SKILL.md */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/markdown': string;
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
  importSkill: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': {
          text?: string;
          /**
           * Format: base64
           * @description In place of `text`: the file's bytes.
           */
          base64?: string;
          /** @description Check it and say what would change. */
          dryRun?: boolean;
          /** @description Why, for the history. */
          note?: string;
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
          'application/json': components['schemas']['ImportResult'];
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
  getCatalogChoices: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What the fields of an entry can be filled with */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['CatalogChoices'];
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
  listChannels: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The channels that are set up, and what each takes */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Channel'][];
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
  getPublication: {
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
      /** @description What each channel gets, and how far it is */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Publication'];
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
  getPreview: {
    parameters: {
      query: {
        channel: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A channel's HTML, as a page for a frame */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/html': string;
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
  getImage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A picture that was uploaded */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'image/png': string;
          'image/jpeg': string;
          'image/gif': string;
          'image/webp': string;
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
  skipDelivery: {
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
        'application/json': components['schemas']['Skipping'];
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
  exportTask: {
    parameters: {
      query?: {
        format?: 'markdown' | 'html' | 'docx' | 'json';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The article as a file, marked as a draft until approved */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/markdown': string;
          'text/html': string;
          'application/vnd.openxmlformats-officedocument.wordprocessingml.document': string;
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
  importFile: {
    parameters: {
      query?: {
        /** @description Without it, the file is only compared. */
        save?: 'true' | 'false';
        /** @description Keeps the task's text wherever both have changed, and saves the rest. */
        skipConflicts?: 'true' | 'false';
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/octet-stream': string;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ImportReport'];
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
  readDraftFile: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/octet-stream': string;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['DraftFile'];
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
  getPlan: {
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
      /** @description What people have asked of the publication */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Plan'];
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
  editPlan: {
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
        'application/json': components['schemas']['PlanEdit'];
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
  uploadImage: {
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
        'application/octet-stream': string;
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
            name: string;
            mediaType: string;
            bytes: number;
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
      query: {
        /** @description The file's name, which is the title if it has none of its own. */
        name: string;
        /** @description Keeps it from a MinerU that is not marked internal. */
        confidential?: 'true' | 'false';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/octet-stream': string;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['FileSource'];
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
  previewRole: {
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
        'application/json': {
          /** @description Unsaved changes, or all of a role that is not saved. */
          changes?: {
            id?: string;
            label?: string;
            /** @description In Chinese, if `label` is not. */
            labelZh?: string | null;
            description?: string;
            /**
             * @description A custom role is of kind research, write, transform or review.
             * @enum {string}
             */
            kind?:
              | 'research'
              | 'outline'
              | 'write'
              | 'transform'
              | 'review'
              | 'lead'
              | 'publish'
              | 'support';
            prompt?:
              | string
              | {
                  system?: string;
                  user?: string;
                };
            /** @enum {string} */
            tier?: 'fast' | 'strong';
            tools?: string[];
            skills?: string[];
            knowledgeBases?: string[];
            /**
             * @description Of a custom reviewer's findings. A serious one fails the review.
             * @enum {string}
             */
            severity?: 'serious' | 'minor';
            /** @description Terms that a reviewer finds by program. */
            rules?: {
              terms: string[];
              /** @description The terms may stand in a section that also holds one of these. */
              unless?: string[];
              /** @description What is wrong, and how to mend it. */
              message: string;
              /**
               * @description By default, the role's.
               * @enum {string}
               */
              severity?: 'serious' | 'minor';
            }[];
          };
          /** @description A past task, whose inputs fill the prompt. */
          taskId?: string;
          /** @description Which of the task's `inputs`. By default, the first. */
          item?: number;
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
          'application/json': components['schemas']['TrialResult'];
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
  tryRole: {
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
        'application/json': {
          /** @description Unsaved changes, or all of a role that is not saved. */
          changes?: {
            id?: string;
            label?: string;
            /** @description In Chinese, if `label` is not. */
            labelZh?: string | null;
            description?: string;
            /**
             * @description A custom role is of kind research, write, transform or review.
             * @enum {string}
             */
            kind?:
              | 'research'
              | 'outline'
              | 'write'
              | 'transform'
              | 'review'
              | 'lead'
              | 'publish'
              | 'support';
            prompt?:
              | string
              | {
                  system?: string;
                  user?: string;
                };
            /** @enum {string} */
            tier?: 'fast' | 'strong';
            tools?: string[];
            skills?: string[];
            knowledgeBases?: string[];
            /**
             * @description Of a custom reviewer's findings. A serious one fails the review.
             * @enum {string}
             */
            severity?: 'serious' | 'minor';
            /** @description Terms that a reviewer finds by program. */
            rules?: {
              terms: string[];
              /** @description The terms may stand in a section that also holds one of these. */
              unless?: string[];
              /** @description What is wrong, and how to mend it. */
              message: string;
              /**
               * @description By default, the role's.
               * @enum {string}
               */
              severity?: 'serious' | 'minor';
            }[];
          };
          /** @description A past task, whose inputs fill the prompt. */
          taskId?: string;
          /** @description Which of the task's `inputs`. By default, the first. */
          item?: number;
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
          'application/json': components['schemas']['TrialResult'];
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
  listBlueprints: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
        /** @description One status, or several separated by commas. */
        status?: string;
        /** @description An actor, such as user:mei. */
        owner?: string;
        /** @description The id of a batch. */
        batch?: string;
        /** @description Words, or their beginnings, that must all be in the title, brief or id. */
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
      /** @description Systems with their modules, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['BlueprintItem'][];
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
  getBlueprintContracts: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The artifacts' schemas, and the codes of findings */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BlueprintContracts'];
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
  getBlueprint: {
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
      /** @description The design, with its findings, repairs and diagrams */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Blueprint'];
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
  listBlueprintVersions: {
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
      /** @description The packages that were compiled, oldest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['BlueprintVersion'][];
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
  compareBlueprintVersions: {
    parameters: {
      query?: {
        /** @description By default, the one before `to`. */
        from?: number;
        /** @description By default, the latest. */
        to?: number;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description What changed between two versions */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BlueprintComparison'];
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
  exportBlueprint: {
    parameters: {
      query?: {
        format?: 'json' | 'json-schema' | 'mermaid' | 'markdown';
        /** @description By default, the latest. */
        version?: number;
        /** @description With mermaid: this entity's states, in place of the entities. */
        entity?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description A version as JSON, JSON Schema or Mermaid */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': Record<string, never>;
          'application/schema+json': string;
          'text/vnd.mermaid': string;
          'text/markdown': string;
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
  previewBlueprintEdit: {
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
        'application/json': components['schemas']['BlueprintChanges'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BlueprintPreview'];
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
  editBlueprint: {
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
        'application/json': components['schemas']['BlueprintChanges'];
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
  requestBlueprintChange: {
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
        'application/json': {
          instruction: string;
          /** @description The artifacts to change. By default, a model chooses. */
          keys?: string[];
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
  discardBlueprintProposal: {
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
  listVerifications: {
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
      /** @description Past verifications, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['VerificationRecord'][];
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
      /** @description Erased tasks and documents, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: {
              /** @description If it was a task. */
              taskId?: string;
              /** @description If it was a document. */
              documentId?: string;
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
  listDocumentUses: {
    parameters: {
      query?: {
        cursor?: string;
        limit?: number;
      };
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The tasks, sections and sentences that rely on a document */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SourceUses'];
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
  eraseDocument: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
        documentId: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['DocumentErasure'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ErasedDocument'];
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
  listUrlUses: {
    parameters: {
      query: {
        cursor?: string;
        limit?: number;
        url: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The tasks, sections and sentences that rely on a web page */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SourceUses'];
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
  withdrawUrl: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/json': components['schemas']['UrlWithdrawal'];
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['SourceUses'];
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
  listFlaggedTasks: {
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
      /** @description Published tasks that need a correction */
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
  correctTask: {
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
          /** @description Needed unless it is flagged. */
          reason?: string;
        };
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
  deriveTask: {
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
        'application/json': components['schemas']['Derivation'];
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
  clearFlag: {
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
        'application/json': {
          reason: string;
          /** @description By default, every one that has flagged it. */
          correctionId?: string;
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
  listLinked: {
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
      /** @description The same piece in other languages and targets */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['Edition'][];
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
  getFigures: {
    parameters: {
      query: {
        /** @description The first day. */
        from: string;
        /** @description The last day, which is included. */
        to: string;
        /** @description UTC, a name such as Asia/Shanghai, or an offset such as +08:00. */
        timeZone?: string;
        target?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Totals of the tasks that were created in a range of days */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Figures'];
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
  listPromptVersions: {
    parameters: {
      query?: {
        target?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description How tasks fared under each version of a role's prompt */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['PromptVersion'][];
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
  getModel: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description The models that a new task would use */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['ModelInUse'];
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
  testModel: {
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
          'application/json': components['schemas']['ModelTest'];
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
  exportTaskList: {
    parameters: {
      query?: {
        /** @description One status, or several separated by commas. */
        status?: string;
        target?: string;
        /** @description By default, both. */
        family?: 'editorial' | 'blueprint';
        /** @description An actor, such as user:mei. */
        owner?: string;
        /** @description The id of a batch. */
        batch?: string;
        /** @description Words, or their beginnings, that must all be in the title, brief or id. */
        q?: string;
        createdFrom?: string;
        createdBefore?: string;
        /** @description Of the headings. */
        language?: 'en' | 'zh';
        /** @description UTC, a name such as Asia/Shanghai, or an offset such as +08:00. */
        timeZone?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description Every task that matches, as a spreadsheet */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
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
  getBatchTemplate: {
    parameters: {
      query?: {
        /** @description Of the headings. */
        language?: 'en' | 'zh';
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      /** @description An empty sheet with every column */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'text/csv': string;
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
  previewBatch: {
    parameters: {
      query?: {
        /** @description By default, the first that has briefs. */
        sheet?: string;
        /** @description Of a CSV, such as gbk, if it is not detected. */
        encoding?: string;
        /** @description How to read a date such as 01/02/2026. */
        dateOrder?: 'dmy' | 'mdy';
        /** @description The most tokens that all its tasks may take. */
        budget?: number;
        /** @description Any label. Under a new one, rows that were uploaded before become tasks again. */
        round?: string;
        /** @description Go on without unknown columns. */
        ignoreUnknown?: 'true' | 'false';
        /** @description For rows that leave this column empty. */
        target?: string;
        /** @description For rows that leave this column empty. */
        language?: string;
        /** @description For rows that leave this column empty. */
        targetLength?: string;
        /** @description For rows that leave this column empty. */
        audience?: string;
        /** @description For rows that leave this column empty. */
        tone?: string;
        /** @description For rows that leave this column empty. */
        articleType?: string;
        /** @description For rows that leave this column empty. */
        constraints?: string;
        /** @description For rows that leave this column empty. */
        knowledgeBases?: string;
        /** @description For rows that leave this column empty. */
        web?: string;
        /** @description For rows that leave this column empty. */
        domains?: string;
        /** @description For rows that leave this column empty. */
        confirmOutline?: string;
        /** @description For rows that leave this column empty. */
        confidential?: string;
        /** @description For rows that leave this column empty. */
        tokenBudget?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/octet-stream': string;
      };
    };
    responses: {
      /** @description What came of it. */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['BatchPreview'];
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
  listBatches: {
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
      /** @description Batches, newest first */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': {
            items: components['schemas']['BatchSummary'][];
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
  createBatch: {
    parameters: {
      query?: {
        /** @description By default, the first that has briefs. */
        sheet?: string;
        /** @description Of a CSV, such as gbk, if it is not detected. */
        encoding?: string;
        /** @description How to read a date such as 01/02/2026. */
        dateOrder?: 'dmy' | 'mdy';
        /** @description The most tokens that all its tasks may take. */
        budget?: number;
        /** @description Any label. Under a new one, rows that were uploaded before become tasks again. */
        round?: string;
        /** @description Go on without unknown columns. */
        ignoreUnknown?: 'true' | 'false';
        /** @description For rows that leave this column empty. */
        target?: string;
        /** @description For rows that leave this column empty. */
        language?: string;
        /** @description For rows that leave this column empty. */
        targetLength?: string;
        /** @description For rows that leave this column empty. */
        audience?: string;
        /** @description For rows that leave this column empty. */
        tone?: string;
        /** @description For rows that leave this column empty. */
        articleType?: string;
        /** @description For rows that leave this column empty. */
        constraints?: string;
        /** @description For rows that leave this column empty. */
        knowledgeBases?: string;
        /** @description For rows that leave this column empty. */
        web?: string;
        /** @description For rows that leave this column empty. */
        domains?: string;
        /** @description For rows that leave this column empty. */
        confirmOutline?: string;
        /** @description For rows that leave this column empty. */
        confidential?: string;
        /** @description For rows that leave this column empty. */
        tokenBudget?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        'application/octet-stream': string;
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
            /** @description Null if every row was a task already. */
            batch: components['schemas']['Batch'] | (never | null);
            preview: components['schemas']['BatchPreview'];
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
  getBatch: {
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
      /** @description A batch, with its progress */
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          'application/json': components['schemas']['Batch'];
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
  raiseBatchBudget: {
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
        'application/json': {
          budget: number;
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
          'application/json': components['schemas']['Batch'];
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
  retryBatch: {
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
          'application/json': components['schemas']['Batch'];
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
  cancelBatch: {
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
        'application/json': {
          /** @description Cancel only the tasks that have not started. */
          keepStarted?: boolean;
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
            batch: components['schemas']['Batch'];
            cancelled: number;
            /** @description Tasks that had already ended are not listed. */
            notCancelled: {
              taskId: string;
              reason: string;
            }[];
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
}
