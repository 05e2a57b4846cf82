import { Graph, layout } from '@dagrejs/dagre';

export interface Box {
  readonly id: string;
  /** One without a title is drawn as a dot: where a record begins or ends. */
  readonly title: string;
  readonly rows: readonly (readonly [name: string, detail: string])[];
  readonly href?: string;
  readonly isFaint?: boolean;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly lines: readonly string[];
  readonly isDashed?: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** By its centre. */
interface Frame extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Box & Frame)[];
  readonly arrows: readonly (Arrow & Frame & { readonly points: readonly Point[] })[];
}

export const [LINE, HEAD, PAD] = [18, 30, 12];
const [DOT, LOOP, MARGIN] = [14, 26, 8];

/** Places boxes and arrows. An arrow that names a box which is not there is left out. */
export function arrange(
  boxes: readonly Box[],
  all: readonly Arrow[],
  direction: 'LR' | 'TB' | 'BT',
  widthOf: (text: string) => number,
): Drawing {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: direction, nodesep: 28, ranksep: 44, edgesep: 16 });
  // By number, since the library keeps names in plain objects, and an id may be `constructor`.
  const numbers = new Map(boxes.map(({ id }, at) => [id, String(at)]));
  const numberOf = (id: string): string => numbers.get(id) ?? '';
  const labelSize = ({ lines }: Arrow): Pick<Frame, 'width' | 'height'> => ({
    width: Math.max(0, ...lines.map(widthOf)) + 8,
    height: lines.length * LINE,
  });
  const arrows = all.filter(({ from, to }) => numbers.has(from) && numbers.has(to));

  // A loop is drawn at its box's right, in room that is set aside for it.
  const sized = boxes.map((box) => {
    const texts = [box.title, ...box.rows.map((row) => row.join('    '))];
    const width = box.title ? Math.max(...texts.map(widthOf)) + 2 * PAD : DOT;
    const height = box.title ? HEAD + (box.rows.length && box.rows.length * LINE + 8) : DOT;
    const own = arrows.filter(({ from, to }) => from === box.id && to === box.id);
    const loop = own[0] && { ...own[0], lines: own.flatMap(({ lines }) => lines) };
    return { ...box, width, height, loop };
  });
  for (const [at, { width, height, loop }] of sized.entries()) {
    const room = loop ? labelSize(loop) : { width: -LOOP, height: 0 };
    graph.setNode(String(at), {
      width: width + LOOP + room.width,
      height: Math.max(height, room.height),
    });
  }
  const between = arrows.filter(({ from, to }) => from !== to);
  for (const [at, arrow] of between.entries()) {
    const label = { ...labelSize(arrow), labelpos: 'c' };
    graph.setEdge(numberOf(arrow.from), numberOf(arrow.to), label, String(at));
  }
  layout(graph);

  const placed = sized.map((box, at) => {
    const { x, y, width } = graph.node(String(at)) as Frame;
    return { ...box, x: x - (width - box.width) / 2, y };
  });
  const routed = between.map((arrow, at) => {
    const [from, to] = [numberOf(arrow.from), numberOf(arrow.to)];
    const edge = graph.edge(from, to, String(at)) as Frame & { points: Point[] };
    const bends = edge.points.slice(1, -1);
    const end = (box: string, bend: Point | undefined): Point =>
      borderOf(placed[Number(box)] as Frame, bend ?? edge);
    const points = [end(from, bends[0]), ...bends, end(to, bends.at(-1))];
    return { ...arrow, ...labelSize(arrow), x: edge.x, y: edge.y, points };
  });
  const loops = placed.flatMap(({ loop, x, y, width }) => {
    if (!loop) return [];
    const [side, size] = [x + width / 2, labelSize(loop)];
    const corners = [
      [0, -8],
      [LOOP, -14],
      [LOOP, 14],
      [0, 8],
    ] as const;
    const points = corners.map(([dx, dy]) => ({ x: side + dx, y: y + dy }));
    return { ...loop, ...size, x: side + LOOP + size.width / 2, y, points };
  });
  const frames = [...placed, ...routed, ...loops];
  const bends = routed.flatMap(({ points }) => points);
  const extent = (axis: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.max(
      0,
      ...frames.map((one) => one[axis] + one[size] / 2),
      ...bends.map((one) => one[axis]),
    ) + MARGIN;
  return {
    width: extent('x', 'width'),
    height: extent('y', 'height'),
    boxes: placed,
    arrows: [...routed, ...loops],
  };
}

/** Where the line from a frame's centre to a point leaves it. */
function borderOf({ x, y, width, height }: Frame, towards: Point): Point {
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy), 1);
  return { x: x + dx * share, y: y + dy * share };
}
