import type { Report } from '../../model/report.js';
import type { Repository } from '../../sources/git/repository.js';
import { unstagedAmong } from '../../sources/git/status.js';

const NOTES = {
  staged:
    'the working copy differs from what is staged, and the staged content was checked. If it is fixed there, stage it.',
  disk: 'the working copy differs from what is staged, and the working copy was checked. Stage it before you commit.',
};

/** Says so where what was checked is not what the user sees, or after --fix, not what would be committed. */
export async function notingUnstagedEdits(
  report: Report,
  repository: Repository,
  checked: keyof typeof NOTES,
): Promise<Report> {
  const paths = report.files
    .filter(({ classification }) => checked === 'disk' || classification !== 'CLEAN')
    .map(({ path }) => path);
  if (paths.length === 0) return report;
  const edited = await unstagedAmong(repository, paths);
  const noted = new Set(paths.filter((path) => edited.has(path)));
  return {
    ...report,
    files: report.files.map((file) => (noted.has(file.path) ? { ...file, note: NOTES[checked] } : file)),
  };
}
