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
/**
 * Tessl's matcher is undocumented, so only literal paths and `dir/**` are used: they mean the same under every
 * likely one. Without `allPaths`, nothing is known of a directory's other files, and none is collapsed.
 */
export declare function contextPatterns(contextPaths: readonly string[], allPaths?: readonly string[]): string[];
