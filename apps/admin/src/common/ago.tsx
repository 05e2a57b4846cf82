import { useEffect, useState, type ReactNode } from 'react';
import { formatAgo, formatMoment } from './format';

/** How long ago, kept current, with the exact time on hover. */
export function Ago({ time }: { time: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return (
    <time dateTime={time} title={formatMoment(time)}>
      {formatAgo(time, now)}
    </time>
  );
}
