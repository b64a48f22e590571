import { SkillwaxError } from '../../model.ts';

/** One target's error, as a value, so that the other targets go on. A fault in skillwax itself still throws. */
export async function orError<Result>(work: () => Result | Promise<Result>): Promise<Result | SkillwaxError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SkillwaxError) return error;
    throw error;
  }
}
