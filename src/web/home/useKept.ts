import { renewals } from "../store/keep";
import { useLoaded } from "../ui/hooks";

/** As useLoaded, and again whenever what is kept has changed under the screen. */
export const useKept = <T>(load: () => Promise<T>, inputs: unknown[] = []) =>
  useLoaded(load, [...inputs, renewals.value]);
