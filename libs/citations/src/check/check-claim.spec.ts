import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { checkClaim } from './check-claim.js';

/** "pass", or the kind of the first mismatch, with a question mark if a model should be asked. */
function verdict(claim: string, source: string): string {
  const { label, mismatches, doubtful } = checkClaim(claim, source);
  return label === 'unsupported' ? `${mismatches[0]?.kind}${doubtful ? '?' : ''}` : 'pass';
}

function against(source: string, cases: Record<string, string>): void {
  it.each(Object.entries(cases))('%s → %s', (claim, expected) => {
    expect(verdict(claim, source)).toBe(expected);
  });
}

describe('figures', () => {
  against('The harbour handled 1,200,000 containers and employed twelve pilots.', {
    'The harbour handled 1.2 million containers.': 'pass',
    'The harbour employed 12 pilots.': 'pass',
    'The harbour handled 1.3 million containers.': 'number',
    'The harbour handled 1.2 billion containers.': 'number',
    'The harbour employed eleven pilots.': 'number',
    'The harbour employed 1,200,000 pilots.': 'number',
  });
  against('图书馆藏书120万册，其中60%为中文图书，馆舍面积3.5万平方米。', {
    '图书馆藏书一百二十万册。': 'pass',
    '图书馆藏书１２０万册。': 'pass',
    '图书馆藏书六成为中文图书。': 'pass',
    '图书馆藏书百分之六十为中文图书。': 'pass',
    '馆舍面积三万五千平方米。': 'pass',
    '图书馆藏书七成为中文图书。': 'number',
    '图书馆藏书120亿册。': 'number',
  });
  against('The bridge is 2.4 km long, cost $48.7 million and will last 80 to 100 years.', {
    'The bridge is 2,400 metres long.': 'pass',
    'The bridge is 2.4 miles long.': 'number',
    'The bridge cost €48.7 million.': 'number',
    'The bridge cost $49m.': 'pass',
    'The bridge cost about $50 million.': 'pass',
    'The bridge cost nearly 50 million dollars.': 'pass',
    'The bridge cost more than $40 million.': 'pass',
    'The bridge cost more than $50 million.': 'number',
    'The bridge cost about $60 million.': 'number',
    'The bridge will last 80–100 years.': 'pass',
    'The bridge will last 70–100 years.': 'number',
  });
  against('展会共吸引观众9.7万人，参展企业1230家。', {
    '展会吸引观众近10万人。': 'pass',
    '展会参展企业1200多家。': 'pass',
    '展会吸引观众超过10万人。': 'number',
    '展会吸引观众9.7万元。': 'number',
  });
});

describe('figures in words', () => {
  against('67% of residents cycle.', {
    'Two thirds of residents cycle.': 'pass',
    'Half of residents cycle.': 'number',
  });
  against(
    'The clinic has five doctors. 25% of adults smoke. The trial enrolled fewer than 300 patients.',
    {
      'One in four adults smokes.': 'pass',
      'A third of adults smoke.': 'number',
      'The clinic has one doctor.': 'number?',
      'The trial enrolled 300 patients.': 'number?',
      'The trial enrolled fewer than 310 patients.': 'number?',
      'The trial enrolled more than 300 patients.': 'number',
    },
  );
});

describe('figures given for something else', () => {
  against('The north plant employs 300 people, while the south plant employs 450 people.', {
    'The south plant employs 450 people.': 'pass',
    'The north plant employs 450 people.': 'number',
    'The south plant employs 150 more people than the north plant.': 'pass',
  });
  against('Exports and imports were 40 tonnes and 25 tonnes respectively.', {
    'Exports were 40 tonnes.': 'pass',
    'Exports were 25 tonnes.': 'number',
  });
  against('Sales rose from 100 units in 2022 to 120 units in 2023.', {
    'Sales were 120 units in 2023.': 'pass',
    'Sales were 100 units in 2023.': 'number',
    'Sales grew 20% in 2023.': 'pass',
    'Sales rose by 120 units in 2023.': 'number',
  });
  against('5月份，新车销量同比增长8%，环比下降3%。', {
    '5月份新车销量环比下降3%。': 'pass',
    '5月份新车销量环比增长8%。': 'number',
    '5月份新车销量同比下降8%。': 'direction',
    '5月份新车销量同比增长8个百分点。': 'number',
  });
});

describe('tables', () => {
  const cases = {
    'Revenue was $120 million in 2023.': 'pass',
    'Revenue was $100 million in 2023.': 'number',
    'Revenue was $120 billion in 2023.': 'number',
    'Revenue was $120 in 2023.': 'number',
    'Revenue was $30 million in 2023.': 'number',
    'Dividends were $30 million in 2023.': 'number?',
    'Revenue grew 20% year on year in 2023.': 'pass',
    'Revenue rose by $20 million in 2023.': 'pass',
    'Revenue rose from $100 million in 2022 to $120 million in 2023.': 'pass',
    'Revenue grew 25% in 2023.': 'number',
    'Revenue grew 100% in 2023.': 'number',
    'Revenue fell 20% in 2023.': 'direction',
    'Revenue fell to $120 million in 2023.': 'direction',
    'Profit doubled in 2023.': 'pass',
    'Profit was 25% of revenue in 2023.': 'pass',
    'Margin rose 10 percentage points in 2023.': 'pass',
    'Margin rose 10% in 2023.': 'number',
  };
  describe('in Markdown', () => {
    against(
      `Results, in millions of dollars\n\n| Item | 2023 | 2022 |\n|---|---|---|\n| Revenue | 120 | 100 |\n| Profit | 30 | 15 |\n| Margin | 25% | 15% |`,
      cases,
    );
  });
  describe('as row sentences', () => {
    against(
      'Results (in millions of dollars)\nItem: Revenue; 2023: 120; 2022: 100. Item: Profit; 2023: 30; 2022: 15. Item: Margin; 2023: 25%; 2022: 15%.',
      cases,
    );
  });
  against(
    '单位：万元\n| 期间 | 营业收入 | 净利润 |\n|-|-|-|\n| 2023年第二季度 | 15,000 | -200 |\n| 2023年第一季度 | 12,000 | 900 |\n| 2022年第二季度 | 10,000 | 800 |',
    {
      '2023年第二季度营业收入为1.5亿元。': 'pass',
      '2023年第二季度营业收入为15000元。': 'number',
      '2023年第二季度营业收入为1.2亿元。': 'number',
      '2023年第二季度净利润为200万元。': 'number',
      '2023年第二季度营业收入同比增长50%。': 'pass',
      '2023年第二季度营业收入环比增长25%。': 'pass',
      '2023年第二季度营业收入同比增长25%。': 'number',
      '2023年第二季度营业收入环比增长50%。': 'number',
      'Revenue was 150 million yuan in Q2 2023.': 'wording?',
      'Revenue was 120 million yuan in Q2 2023.': 'number',
    },
  );

  it('tells the editor what the rate comes to', () => {
    const { mismatches } = checkClaim(
      'Revenue grew 25% in 2023.',
      'Item: Revenue; 2023: 120; 2022: 100',
    );
    expect(mismatches[0]?.message).toMatch(/25%.*100.*120.*20%/);
  });
});

describe('dates', () => {
  against('The museum opened on 2022-05-14. Its library closed in March 2019.', {
    'The museum opened in May 2022.': 'pass',
    'The museum opened on May 14, 2022.': 'pass',
    'The museum opened on 15 May 2022.': 'date',
    'The museum opened in June 2022.': 'date',
    'The museum opened in 2019.': 'date',
    'The museum opened before 2024.': 'date?',
    'The museum opened in the 2020s.': 'pass',
    'The museum opened in the 1990s.': 'date',
    'The library closed on 3 March 2019.': 'date?',
  });
  against('大桥于二〇二二年五月建成通车。', {
    '大桥于2022年5月建成通车。': 'pass',
    '大桥于2021年5月建成通车。': 'date',
  });
});

describe('names', () => {
  against(
    'Ingrid Halvorsen founded the clinic in Bergen with help from the World Health Organization.',
    {
      'Halvorsen founded the clinic in Bergen with WHO help.': 'pass',
      'Ingrid Halvorsen founded the clinic in Oslo with help.': 'name',
      'Marta Halvorsen founded the clinic in Bergen.': 'name',
      'Lindgren founded the clinic in Bergen.': 'name?',
    },
  );
  against('星河科技在杭州建成了新的数据中心，总经理陈立群表示将继续招聘。', {
    '星河科技在杭州建成数据中心。': 'pass',
    '星河科技在苏州建成了新的数据中心。': 'name',
    '总经理赵文博表示将继续招聘。': 'name',
    '蓝海科技在杭州建成了新的数据中心。': 'name?',
    '星河科技新的数据中心建在绵阳。': 'name?',
  });
});

describe('negation and direction', () => {
  against('The drug did not reduce pain in adults. Prices rose sharply, while wages fell.', {
    "The drug didn't reduce pain in adults.": 'pass',
    'The drug reduced pain in adults.': 'negation',
    'Prices increased sharply.': 'pass',
    'Prices fell sharply.': 'direction',
    'Wages rose.': 'direction',
  });
  against(
    'The vaccine is ineffective in children. There is no evidence that the dye causes cancer.',
    {
      'The vaccine is not effective in children.': 'pass',
      'The vaccine is effective in children.': 'negation',
      'The dye causes cancer.': 'negation?',
    },
  );
  against('监管部门批准了这项收购，当地房价持续上涨。该产品不含防腐剂。', {
    '监管部门没有批准这项收购。': 'negation',
    '该产品含防腐剂。': 'negation',
    '当地房价不断上涨。': 'pass',
    '当地房价持续下跌。': 'direction',
  });
});

describe('quotations and wording', () => {
  const source =
    '# Floods\n\nRain fell all week. The mayor said the **old dam** is safe for now and needs no repair.';
  against(source, {
    'The mayor said the dam "is safe … and needs no repair".': 'pass',
    'The mayor said the dam is "perfectly safe for now".': 'quotation',
    'According to city hall, residents can trust the barrier.': 'wording?',
  });

  it('labels a copied sentence as quoted, and points at it', () => {
    const { label, doubtful, span } = checkClaim('The old dam is safe for now [E2].', source);
    expect({ label, doubtful }).toEqual({ label: 'quoted', doubtful: false });
    expect(source.slice(span?.start, span?.end)).toMatch(/^The mayor .* repair\.$/);
  });

  it.each([
    [
      'The city council rejected the new harbour plan after long debate.',
      'The city council approved the new harbour plan after long debate.',
    ],
    ['Last week Borealis bought Acme.', 'Last week Acme bought Borealis.'],
  ])('leaves it to a model whether a small change matters: %s', (claim, original) => {
    expect(checkClaim(claim, original).doubtful).toBe(true);
  });

  it.each([
    [true, 'The old harbour wall will collapse.', 'The old harbour wall may collapse.'],
    [false, 'The harbour wall may collapse.', 'The old harbour wall may collapse.'],
    [false, 'The harbour wall collapsed.', 'The old harbour wall collapsed in May.'],
    [true, '新码头明年投入使用。', '新码头预计明年投入使用。'],
    [
      true,
      'The old harbour wall collapsed because divers moved the granite blocks at its foot.',
      'The old harbour wall collapsed. Divers moved the granite blocks at its foot.',
    ],
    [
      false,
      'The harbour wall collapsed because divers moved the granite blocks.',
      'The old harbour wall collapsed because divers moved the granite blocks at its foot.',
    ],
  ])('is in doubt (%s) whether it says more than its source: %s', (doubtful, claim, original) => {
    expect(checkClaim(claim, original)).toMatchObject({ mismatches: [], doubtful });
  });

  it('asks for a list of very many figures to be split', () => {
    const { mismatches } = checkClaim(`Scores were ${'7, '.repeat(41)}`, 'Scores were 7.');
    expect(mismatches[0]?.message).toContain('41 figures');
  });

  it('refuses an empty source without doubt', () => {
    expect(checkClaim('It rained.', ' \n')).toMatchObject({
      label: 'unsupported',
      doubtful: false,
      span: null,
    });
  });

  it('finds the passage in a very long source', () => {
    const filler = 'Boats left the quay at dawn with 14 crates. '.repeat(2200);
    const long = `${filler}The lighthouse is 31 metres tall. ${filler}`;
    expect(checkClaim('The lighthouse is 31 m tall.', long)).toMatchObject({
      label: 'supported',
      span: { start: filler.length },
    });
    expect(verdict('The lighthouse is 14 m tall.', long)).toBe('number');
  });
});

describe('across languages', () => {
  against('The park opened in May 2022 and had 1.2 million visitors.', {
    '公园于2022年5月开放，接待游客120万人。': 'wording?',
    '公园于2022年6月开放。': 'date',
    '公园接待游客12万人。': 'number',
  });
});

describe('any claim', () => {
  const pieces = [
    'Sales',
    ' rose ',
    'not ',
    '12',
    '.5',
    '%',
    ' million',
    '万',
    '两',
    '2022年',
    'May ',
    '同比',
    '增长',
    '，',
    '. ',
    '\n',
    '|',
    '|-|-|\n',
    ': ',
    '; ',
    '"',
    '𠮷',
    ' from ',
    ' to ',
    '-',
    '0',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((it) => it.join(''));

  it('gets a consistent answer', () => {
    const property = fc.property(texts, texts, (claim, source) => {
      const { label, mismatches, score, span } = checkClaim(claim, source);
      expect(mismatches.length > 0).toBe(label === 'unsupported');
      expect(score >= 0.5).toBe(label !== 'unsupported');
      expect(score >= 0 && score <= 1).toBe(true);
      expect(
        span === null || (span.start >= 0 && span.start < span.end && span.end <= source.length),
      ).toBe(true);
      expect(JSON.stringify(mismatches)).not.toMatch(/undefined|NaN/);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('passes with the source’s count and fails with any other', () => {
    const counts = fc.integer({ min: 0, max: 9_999_999 });
    const property = fc.property(counts, fc.integer({ min: 1, max: 5000 }), (count, error) => {
      const source = `So far the farm has planted ${count.toLocaleString('en')} trees.`;
      expect(verdict(`The farm planted ${count} trees.`, source)).toBe('pass');
      expect(verdict(`The farm planted ${count + error} trees.`, source)).not.toBe('pass');
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
