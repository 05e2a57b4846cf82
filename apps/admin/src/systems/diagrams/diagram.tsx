import { useId, useMemo, type ReactNode } from 'react';
import { Link } from 'wouter';
import classes from './diagram.module.css';
import { arrange, HEAD, LINE, PAD } from './layout';
import type { Arrow, Box, Drawing, Point } from './layout';

/** Below this share of its size a diagram scrolls, since its words would be too small to read. */
const LEAST_SCALE = 0.8;

function measurer(): (text: string) => number {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
  return (text) => pen.measureText(text).width;
}

/** Straight at both ends, and rounded at each bend. */
function pathThrough(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, at) => {
    const next = points[at + 1];
    if (at === 0) return `M${x},${y}`;
    if (!next) return `L${x},${y}`;
    const share = at === points.length - 2 ? 0.8 : 0.5;
    return `Q${x},${y} ${x + (next.x - x) * share},${y + (next.y - y) * share}`;
  });
  return steps.join(' ');
}

export interface Figure {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

interface Props {
  readonly label: string;
  readonly figure: Figure;
  readonly direction: 'LR' | 'TB' | 'BT';
}

/** Drawn as React elements, so a label is only ever text. */
export function Diagram({ label, figure, direction }: Props): ReactNode {
  const tip = useId();
  const { width, height, boxes, arrows } = useMemo(
    () => arrange(figure.boxes, figure.arrows, direction, measurer()),
    [figure, direction],
  );
  return (
    <div className={classes.frame} role="group" tabIndex={0} aria-label={label}>
      <svg
        viewBox={`-4 -4 ${width + 4} ${height + 4}`}
        style={{ maxWidth: width + 4, minWidth: width * LEAST_SCALE }}
      >
        <marker id={tip} refX={8} refY={4} markerWidth={8} markerHeight={8} orient="auto">
          <path d="M0,0 L8,4 L0,8 z" className={classes.dot} />
        </marker>
        {arrows.map(({ points, isDashed }, at) => (
          <path
            key={at}
            d={pathThrough(points)}
            className={classes.arrow}
            strokeDasharray={isDashed ? '5 4' : undefined}
            markerEnd={`url(#${tip})`}
          />
        ))}
        {arrows.flatMap(({ lines, x, y }, at) =>
          lines.map((line, index) => (
            <text
              key={`${at}.${index}`}
              x={x}
              y={y + (index - (lines.length - 1) / 2) * LINE}
              className={classes.label}
            >
              {line}
            </text>
          )),
        )}
        {boxes.map((box, at) =>
          box.href ? (
            <Link key={at} href={box.href} aria-label={box.title}>
              <Shape {...box} />
            </Link>
          ) : (
            <Shape key={at} {...box} />
          ),
        )}
      </svg>
    </div>
  );
}

function Shape(box: Drawing['boxes'][number]): ReactNode {
  const { title, rows, x, y, width, height, isFaint } = box;
  if (!title) return <circle cx={x} cy={y} r={width / 2} className={classes.dot} />;
  return (
    <g transform={`translate(${x - width / 2},${y - height / 2})`}>
      <rect width={width} height={height} rx={6} className={classes.box} data-faint={isFaint} />
      <text x={width / 2} y={HEAD / 2} className={classes.title}>
        {title}
      </text>
      {rows.length > 0 && <path d={`M0,${HEAD} h${width}`} className={classes.box} />}
      {rows.map(([name, detail], at) => (
        <text key={at} y={HEAD + 4 + (at + 0.5) * LINE}>
          <tspan x={PAD}>{name}</tspan>
          <tspan x={width - PAD} className={classes.detail}>
            {detail}
          </tspan>
        </text>
      ))}
    </g>
  );
}
