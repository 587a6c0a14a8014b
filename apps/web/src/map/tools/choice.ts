import type { MenuItem } from '../../ui/menu-item.ts';
import type { MapTool } from '../drawing/tool.ts';
import type { Site } from './carving-tools.ts';

/** One of the tools under Build. */
export interface Choice {
  name: string;
  icon: NonNullable<MenuItem['icon']>;
  hint: string;
  /** Of no use on a picture. */
  carves?: true;
  make(site: Site): MapTool;
}
