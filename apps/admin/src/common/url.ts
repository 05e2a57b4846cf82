import { useSearchParams } from 'wouter';

/** One parameter of the query string as state. Null removes it. It adds nothing to the history. */
export function useUrlParam(name: string): [string | null, (value: string | null) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string | null): void => {
    // From the address, not from `params`, so that two changes in one handler both hold.
    const next = new URLSearchParams(location.search);
    if (value === null || value === '') next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  };
  return [params.get(name), set];
}
