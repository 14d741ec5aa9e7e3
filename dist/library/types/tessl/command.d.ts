export interface ScenarioOptions {
    /** `owner/name` */
    readonly repo: string;
    readonly commits?: readonly string[];
    /** Pull request numbers, in place of commits. */
    readonly prs?: readonly (string | number)[];
    readonly contextFiles?: readonly (string | {
        readonly path: string;
    })[];
    /** Every path in the repository. With it, a large directory of context files is written as one pattern. */
    readonly allPaths?: readonly string[];
    readonly workspace?: string;
}
export declare const WORKSPACE_PATTERN: RegExp;
export declare const checkedCommit: (id: string) => string;
/** The `--context` flag with a space before it, or nothing. */
export declare function contextFlag({ contextFiles, allPaths }: ScenarioOptions): string;
/** One line that a shell runs as it stands. Every part is checked or quoted. */
export declare function scenarioCommand(options: ScenarioOptions): string;
