// Works the controls that the review server adds to the class page and to each student's.
import "./forms.ts";
import { showDrafts } from "./drafts.ts";

showDrafts();
