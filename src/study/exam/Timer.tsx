import { type ReactElement, useEffect, useState } from 'react';
import { clock } from '../../components/format.ts';

const WARNING = 5 * 60_000;

/** Reads the clock on every tick and never counts ticks, which a hidden tab would slow. */
export function Timer({ deadline, onExpire }: { deadline: number; onExpire(): void }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);

  const left = deadline - now;
  const hasExpired = left <= 0;
  useEffect(() => {
    if (hasExpired) onExpire();
  }, [hasExpired, onExpire]);

  return (
    <p className="row">
      <span role="status">{left < WARNING && <span className="badge warn">Under five minutes</span>}</span>
      <strong role="timer" className="exam-timer">
        {clock(left)} left
      </strong>
    </p>
  );
}
