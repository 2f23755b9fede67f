import { paintFor } from "../cli/colour.ts";
import { UserError } from "../cli/user_error.ts";
import { findRuntime } from "../judging/runtime.ts";
import { isAlarming, testLargest } from "../stress/largest.ts";
import { unfollowedBy } from "../workers/survey.ts";
import { findHelper, type Suite } from "../workspace/suite.ts";

/**
 * Runs a bundle on its largest inputs, if its generator follows every constraint, and gives the exit
 * status. It reports on stderr, where the last line is any failure, else the submit `address`.
 */
export async function checkLargest(
  suite: Suite,
  options: { readonly runtime?: string; readonly traps: boolean },
  address: string | undefined,
): Promise<number> {
  const { settings, folders } = suite, generator = findHelper("gen", undefined, folders);
  try {
    if (!generator || (await unfollowedBy(generator, settings))?.length !== 0) return 0;
    console.error("Trying it on the largest inputs. The bundle is ready, so you need not wait");
    const runtime = await findRuntime(settings.target, options.runtime);
    const rows = await testLargest(suite, {
      traps: options.traps,
      aside: true,
      stageOf: () => ({ settings, runtime, asBundle: true }),
    });
    const failures = rows.filter(isAlarming).map((row) => `${row.verdict} on ${row.case}`);
    if (!failures.length) {
      // The address has scrolled away.
      if (address) console.error("%s", `Submit it at: ${address}`);
      return 0;
    }
    const paint = paintFor(Deno.stderr);
    const alarm = `!!! THE BUNDLE FAILS ON ITS LARGEST INPUTS: ${failures.join(", ")} !!!`;
    console.error("%s", paint("inverse", paint("red", alarm)));
    return 1;
  } catch (error) {
    // The bundle is as good as it was.
    if (!(error instanceof UserError)) throw error;
    console.error("%s", `The largest inputs were not tried. ${error.message}`);
    return 0;
  }
}
