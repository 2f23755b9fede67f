import { UserError } from "../cli/user_error.ts";

/** A fault in a program's source: the verdict CE. Its message names the file and line. */
export class CompileError extends UserError {
  override readonly status: number = 1;

  /** `inputs` are the files whose change may mend it. */
  constructor(message: string, readonly inputs: readonly string[] = []) {
    super(message);
  }
}

/** A program whose only fault is that it imports packages which are not installed. */
export class MissingPackage extends CompileError {}
