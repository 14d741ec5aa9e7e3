import { defineRule, type Example } from '../../../model/rule.js';
import { lazy } from '../../../text/lazy.js';
import { nearest } from '../../../text/nearest.js';
import { brief, quote } from '../../../text/phrases.js';
import { describeSr, titleOf } from '../read/describe.js';
import { idOf } from '../read/export.js';
import { srIndex } from '../read/steps.js';
import { child, descendants, type Element, tagOf } from '../read/xml.js';
import type { ExportSubject } from '../subject.js';
import * as x from './examples.js';

/** What a scene can hold. The editor's Menu is a ListElement. Map-Tasker reads its Map as a SceneElement. */
const SCENE_ELEMENTS: readonly string[] = [
  'ButtonElement',
  'CheckBoxElement',
  'DoodleElement',
  'EditTextElement',
  'ImageElement',
  'ListElement',
  'MapElement',
  'OvalElement',
  'PickerElement',
  'PropertiesElement',
  'RectElement',
  'SceneElement',
  'SliderElement',
  'SpinnerElement',
  'SwitchElement',
  'TextElement',
  'ToggleElement',
  'VideoElement',
  'WebElement',
];

const button = (taskId = 1): string => `<ButtonElement sr="elements0"><clickTask>${taskId}</clickTask></ButtonElement>`;
const goodScene = (): Example => x.withScene('scenePanel', button());

/** The scene's own properties are the one element without a number. */
const isMisnamed = (part: Element): boolean =>
  SCENE_ELEMENTS.includes(part.name) && part.name !== 'PropertiesElement' && srIndex(part, 'elements') === undefined;

export const sceneSr = defineRule<ExportSubject>({
  id: 'tasker/scene-sr',
  group: 'structure',
  severity: 'warning',
  reason: "Devices write a scene's sr as scene and its name, and number its elements elements0, elements1 and so on.",
  recovery: 'Give the scene in {file} its name in <nme>, and an sr of "scene" and that name.',
  bad: () => x.withScene('panel', button()),
  good: goodScene,
  *check({ scenes }) {
    for (const scene of scenes) {
      const sr = `scene${child(scene, 'nme')?.text ?? ''}`;
      if (sr === 'scene') yield { message: 'a Scene has no name; expected one in <nme>', at: tagOf(scene) };
      else if (scene.sr !== sr) {
        yield {
          message: `${titleOf(scene)} has ${describeSr(scene)}; its name makes that sr=${quote(sr)}`,
          at: tagOf(scene),
        };
      }
      for (const part of scene.children.filter(isMisnamed)) {
        yield {
          message: `${titleOf(scene)} has a <${part.name}> with ${describeSr(part)}; expected sr="elementsN"`,
          at: tagOf(part),
          recovery: 'Number the elements of the scene in {file} from sr="elements0".',
        };
      }
    }
  },
});

/** A setting, such as <widthPort>, is plain text under a name in lower case. */
const isSetting = ({ name, sr, children }: Element): boolean =>
  name === 'Share' || (/^[a-z]/.test(name) && sr === undefined && children.length === 0);

export const sceneElement = defineRule<ExportSubject>({
  id: 'tasker/scene-element',
  group: 'structure',
  severity: 'warning',
  reason: "A scene is a flat list of Tasker's own elements. It has no containers or layouts.",
  recovery: `Use only these elements in the scene in {file}: ${SCENE_ELEMENTS.join(', ')}.`,
  bad: () => x.withScene('scenePanel', '<Button sr="elements0"/>'),
  good: goodScene,
  *check({ scenes }) {
    for (const scene of scenes) {
      for (const part of scene.children.filter((each) => !SCENE_ELEMENTS.includes(each.name) && !isSetting(each))) {
        const meant = nearest(part.name.replace(/(?:Element)?$/, 'Element'), SCENE_ELEMENTS, 1);
        const fault = `has a <${brief(part.name, 60)}>, which is not one of Tasker's elements`;
        yield { message: `${titleOf(scene)} ${fault}${meant ? `; did you mean <${meant}>?` : ''}`, at: tagOf(part) };
      }
    }
  },
});

export const sceneTask = defineRule<ExportSubject>({
  id: 'tasker/scene-task',
  group: 'references',
  severity: 'warning',
  reason: "A scene's elements run tasks by id, and an export carries those tasks.",
  recovery: 'Add the task to {file}, or correct the id.',
  bad: () => x.withScene('scenePanel', button(99)),
  good: goodScene,
  *check({ scenes, tasks }) {
    const ids = lazy(() => new Set(tasks.map(({ element }) => idOf(element))));
    for (const scene of scenes) {
      for (const handler of descendants(scene, ({ name }) => /^[a-z]+Task$/i.test(name))) {
        const id = handler.text.trim();
        // Devices write negative ids that belong to no task in the file.
        if (id === '' || id.startsWith('-') || ids().has(id)) continue;
        const message = `${titleOf(scene)}: <${brief(handler.name, 60)}> names task ${quote(id)}, which is not in this file`;
        yield { message, at: handler };
      }
    }
  },
});
