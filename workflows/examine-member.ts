import type { Grader } from "#grader/grader";
import type { Work } from "#grader/model/handed-in";
import type { Member, StudentRecord } from "#grader/model/record";
import { workOf } from "#grader/scoring/work";

/** A member's record, with what their own files show today. */
export async function examineMember(grader: Grader, member: Member): Promise<StudentRecord> {
  const upload = withoutFault(member.upload);
  const { work, examination } = await grader.examineOwn(workOf({ ...member, upload }));
  const problem = work.problem?.kind === "grader-fault" ? work.problem : upload.problem;
  return { ...member, upload: { ...upload, problem }, examinations: { "": examination } };
}

/** A fault of the grader's says nothing of the files, so each run tries them again. */
export function withoutFault<Upload extends Pick<Work, "problem">>(upload: Upload): Upload {
  return upload.problem?.kind === "grader-fault" ? { ...upload, problem: undefined } : upload;
}
