/** How each agent's prompt introduces it, and the role that it has in the log. */
const ROLES = {
  supervisor: 'supervisor',
  planner: 'queries',
  selector: 'select',
  researcher: 'research',
  outliner: 'outline',
  writer: 'write',
  judge: 'judge',
  reviewer: 'review',
  rewriter: 'rewrite',
  lead: 'lead',
  publisher: 'publish',
} as const;

/** How the program asks a custom role of each kind for its reply, whatever the role's own words. */
const CONTRACTS = {
  "You choose, from numbered sentences of the team's sources, those that the piece": 'research',
  'You write one section of a piece from numbered evidence, which': 'write',
  'You edit one section': 'transform',
  'You check the numbered sentences of one section. The': 'critic',
  'Before you do that work': 'scout',
  'Reply with a JSON object and nothing else, such as {"sum"': 'sum',
} as const;

export type Role = (typeof ROLES)[keyof typeof ROLES] | (typeof CONTRACTS)[keyof typeof CONTRACTS];
export const roles: Role[] = [...Object.values(ROLES), ...Object.values(CONTRACTS)];

export function roleOf(system: string): Role | undefined {
  const [, kind] =
    Object.entries(CONTRACTS).find(([words]) => system.includes(`\n\n${words}`)) ?? [];
  return kind ?? ROLES[/^You are the (\w+)/.exec(system)?.[1] as keyof typeof ROLES];
}

/** Prompts that ask for prose label their parts, and the others put them in tags. */
function block(prompt: string, name: string): string {
  const tagged = new RegExp(`^<${name}>\\n([^]*?)\\n</${name}>$`, 'm');
  const next = 'Section:\\n|Requests:\\n|Write the |Edit the |This is revision ';
  const labelled = new RegExp(`^${name}:\\n([^]*?)\\n\\n(?:${next})`, 'mi');
  return (tagged.exec(prompt) ?? labelled.exec(prompt))?.[1] ?? '';
}

const numbersIn = (text: string): number[] =>
  [...text.matchAll(/^(\d+)\. /gm)].map(([, n]) => Number(n));

const isChinese = (prompt: string): boolean => /^Language: Chinese$/m.test(prompt);

export const briefOf = (prompt: string): string =>
  /^Brief: (.{1,30}\S{0,2})/mu.exec(prompt)?.[1] ?? '';

const HEADINGS = { en: ['Background', 'Details', 'Outlook'], zh: ['背景', '细节', '展望'] };

// Letters, because a figure in a heading would have to be in the sources.
function heading(index: number, chinese: boolean): string {
  const letters = String.fromCharCode(65 + Math.floor(index / 26), 65 + (index % 26));
  return HEADINGS[chinese ? 'zh' : 'en'][index] ?? `${chinese ? '部分' : 'Part'} ${letters}`;
}

/** The evidence's own sentences, round and round, as near as they come to the length asked for. */
function prose(prompt: string, lengthFactor: number): string {
  const chinese = isChinese(prompt);
  const cards = [...block(prompt, 'evidence').matchAll(/^(\[E\d+\]) (.*)$/gm)];
  // A rewrite that a person asked for names its length only among the requests.
  const asked =
    /in about (\d+) \D+, with a marker/.exec(prompt) ?? /should have (\d+)/.exec(prompt);
  let left = Number(asked?.[1] ?? 0) * lengthFactor;
  const sentences: string[] = [];
  for (let misses = 0, index = 0; misses < cards.length; index++) {
    const [, marker = '', text = ''] = cards[index % cards.length] ?? [];
    const size = chinese ? text.replace(/\s/g, '').length : text.split(' ').length;
    if (sentences.length > 0 && size / 2 > left) misses++;
    else {
      sentences.push(text + marker);
      [left, misses] = [left - size, 0];
    }
  }
  return sentences.join(chinese ? '' : ' ');
}

const answers: Readonly<Record<Role, (prompt: string, lengthFactor: number) => unknown>> = {
  queries: (prompt) => ({ queries: [briefOf(prompt)] }),

  select: (prompt) => ({ results: block(prompt, 'results').match(/(?<=^\[)R\d+/gm) }),

  research: (prompt) => ({ chosen: numbersIn(block(prompt, 'sentences')), missing: null }),

  outline(prompt) {
    const pieces = numbersIn(block(prompt, 'material'));
    const least = Number(/Outline the piece in (\d+)/.exec(prompt)?.[1]);
    const sections = Array.from({ length: least }, (_, index) => ({
      heading: heading(index, isChinese(prompt)),
      material: pieces.filter((_, at) => Math.floor((at * least) / pieces.length) === index),
      keyPoints: [],
    }));
    return { titles: [isChinese(prompt) ? '一篇报道' : 'A report'], sections };
  },

  write: prose,

  judge: () => ({ reason: 'The source says as much.', supported: true }),

  review: () => ({ facts: 5, structure: 5, style: 5, findings: [] }),

  critic: () => ({ findings: [] }),

  sum: (prompt) => ({ sum: (prompt.match(/\d+/g) ?? []).reduce((sum, n) => sum + Number(n), 0) }),

  scout: () => 'That is enough.',

  transform: (prompt, lengthFactor) => answers.rewrite(prompt, lengthFactor),

  // Moving a sentence changes the text in every round and keeps it true to its evidence.
  rewrite(prompt, lengthFactor) {
    const requests = block(prompt, 'requests');
    if (/and should have \d+/.test(requests)) return prose(prompt, lengthFactor);
    const sentences = block(prompt, 'section').split(/(?<=\[E\d+\])(?!\[E) ?/);
    // A sentence that the review quotes is one that it found fault with.
    const sound = sentences.filter((one) => !requests.includes(`"${one.slice(0, 20)}`));
    const [first = '', ...rest] = sound.length > 0 ? sound : sentences;
    return [...rest, first].join(isChinese(prompt) ? '' : ' ');
  },

  supervisor(prompt) {
    const sections = [...block(prompt, 'draft').matchAll(/^Section (\d+): (.*)$/gm)];
    const named = sections.filter(([, , name = '']) => block(prompt, 'requests').includes(name));
    return { sections: (named.length > 0 ? named : sections).map(([, number]) => Number(number)) };
  },

  lead: (prompt) => ({ lead: numbersIn(block(prompt, 'sentences')).at(-1) }),

  publish: (prompt) => ({
    title: block(prompt, 'outline').split('\n')[0],
    summary: /^.{1,200}/mu.exec(block(prompt, 'opening'))?.[0] ?? 'A summary.',
  }),
};

/** An acceptable reply, made from the prompt alone, as a model's would be. */
export function answer(role: Role | undefined, prompt: string, lengthFactor = 1): string {
  const reply = role ? answers[role](prompt, lengthFactor) : 'OK';
  return typeof reply === 'string' ? reply : JSON.stringify(reply);
}

export const FAILING_REVIEW = JSON.stringify({
  facts: 5,
  structure: 4,
  style: 5,
  findings: [
    { sentence: null, code: 'off_topic', problem: 'The section strays from its heading.' },
  ],
});

export const NONSENSE = 'Colourless {green ideas] sleep "furiously, 无意义 \u0000 \ud83d';
