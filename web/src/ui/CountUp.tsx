import { useEffect, useState } from "preact/hooks";
import { signed } from "./format";
import { reduced } from "./motion";

const STEPS = 14;
const STEP_MS = 50;

/** A number that runs up from 0 when it first appears. */
export function CountUp({ to }: { to: number }) {
  const [step, setStep] = useState(reduced.matches ? STEPS : 0);
  useEffect(() => {
    const timer = step < STEPS ? setTimeout(() => setStep(step + 1), STEP_MS) : 0;
    return () => clearTimeout(timer);
  }, [step]);
  return <>{signed(Math.round((to * step) / STEPS) || 0)}</>;
}
