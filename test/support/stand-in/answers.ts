/** How each agent's prompt introduces it, and the role that it has in the log. */
const ROLES = {
  supervisor: 'supervisor',
  researcher: 'research',
  outliner: 'outline',
  writer: 'write',
  reviewer: 'review',
  rewriter: 'rewrite',
  publisher: 'publish',
} as const;

export type Role = (typeof ROLES)[keyof typeof ROLES];
export const roles = Object.values(ROLES);

export function roleOf(system: string): Role | undefined {
  return ROLES[/^You are the (\w+)/.exec(system)?.[1] as keyof typeof ROLES];
}

const block = (prompt: string, tag: string): string =>
  new RegExp(`^<${tag}>\\n([^]*?)\\n</${tag}>$`, 'm').exec(prompt)?.[1] ?? '';

function evidenceIn(prompt: string): { id: string; text: string }[] {
  const lines = block(prompt, 'evidence').matchAll(/^\[(E\d+)\] (.*)$/gm);
  return [...lines].map(([, id = '', text = '']) => ({ id, text }));
}

const isChinese = (prompt: string): boolean => /^Language: Chinese$/m.test(prompt);

const answers: Readonly<Record<Role, (prompt: string) => unknown>> = {
  research: (prompt) => ({ relevant: evidenceIn(prompt).map(({ id }) => id), missing: '' }),

  outline(prompt) {
    const ids = evidenceIn(prompt).map(({ id }) => id);
    const headings = isChinese(prompt)
      ? ['背景', '细节', '展望']
      : ['Background', 'Details', 'Outlook'];
    const size = Math.ceil(ids.length / headings.length);
    const sections = headings
      .map((heading, index) => ({ heading, evidence: ids.slice(index * size, (index + 1) * size) }))
      .filter(({ evidence }) => evidence.length > 0);
    return { title: /^Brief: (.{1,80})/mu.exec(prompt)?.[1], sections };
  },

  write: (prompt) =>
    evidenceIn(prompt)
      .map(({ id, text }) => `${text}[${id}]`)
      .join(isChinese(prompt) ? '' : ' '),

  review: () => ({ findings: [] }),

  // Moving a sentence changes the text in every round and keeps it true to its evidence.
  rewrite(prompt) {
    const [first = '', ...rest] = block(prompt, 'section').split(/(?<=\[E\d+\]) ?/);
    return [...rest, first].join(isChinese(prompt) ? '' : ' ');
  },

  supervisor(prompt) {
    const sections = [...block(prompt, 'draft').matchAll(/^\[(s\d+)\] (.*)$/gm)];
    const named = sections.filter(([, , heading = '']) =>
      block(prompt, 'requests').includes(heading),
    );
    return { sections: (named.length > 0 ? named : sections).map(([, id]) => id) };
  },

  publish: (prompt) => ({
    title: block(prompt, 'outline').split('\n')[0],
    summary: /^.{1,200}?(?=\[E\d|$)/mu.exec(block(prompt, 'opening'))?.[0] ?? 'A summary.',
  }),
};

/** An acceptable reply, made from the prompt alone, as a model's would be. */
export function answer(role: Role | undefined, prompt: string): string {
  const reply = role ? answers[role](prompt) : 'OK';
  return typeof reply === 'string' ? reply : JSON.stringify(reply);
}

export const FAILING_REVIEW = JSON.stringify({
  findings: [{ severity: 'serious', problem: 'The section overstates its evidence.' }],
});

export const NONSENSE = 'Colourless {green ideas] sleep "furiously, 无意义 \u0000 \ud83d';
