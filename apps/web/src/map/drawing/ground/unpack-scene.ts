import { maskOf, unpackLayout, type Mask } from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';

/** A scene with its ground and its sight as they are painted. */
export interface UnpackedScene extends SceneView {
  inSight: Mask;
}

/** What has not changed since an `earlier` one is not unpacked again. */
export const unpackScene = (scene: SceneView, earlier?: UnpackedScene): UnpackedScene => ({
  ...scene,
  layout: unpackLayout(scene.layout, earlier?.layout),
  inSight: scene.seen === earlier?.seen ? earlier.inSight : maskOf(Object.values(scene.seen)),
});
