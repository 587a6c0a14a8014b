export { decide, perform } from './assembly/decide.ts';
export type { TableEvent } from './assembly/features.ts';
export { fold, rewindsIn } from './assembly/fold.ts';
export { changeLocks, openTable } from './assembly/opening.ts';
export { gmShare } from './formats/gm-share.ts';
export { Playback } from './formats/playback.ts';
export type { Upgrade } from './formats/upgrade.ts';
export {
  ageOf,
  CACHE_FORMAT,
  FORMAT,
  type Formats,
  formatsOf,
  readEvents,
  readSnapshot,
  upgradesFrom,
} from './formats/versions.ts';
export { withoutKeys } from './formats/without-keys.ts';
export { followersOf } from './game/creatures/deeds.ts';
export { actingNow, bandOf } from './game/fight/list/rows.ts';
export { byName } from './game/creatures/names.ts';
export { deadlinesOf } from './game/deadlines.ts';
export { noteGmAway } from './game/pause.ts';
export { phasesBetween } from './game/fight/view.ts';
export { isExplored, lookout } from './game/fog/vision.ts';
export { textsIn } from './game/prep/arriving.ts';
export { catalogueAt, nounsOf } from './game/prep/catalogue.ts';
export { checkedEntry } from './game/prep/checking.ts';
export * from './game/prep/format.ts';
export { atOnce, eachOf, type Gradual } from './kernel/gradual.ts';
export { Lifter } from './game/prep/lifting.ts';
export { uploadsOf } from './game/prep/links.ts';
export { previewOf } from './game/prep/preview.ts';
export { takePack, unpack } from './game/prep/taking.ts';
export type { NewScene } from './game/scenes/events.ts';
export { addPicture, importScene } from './game/scenes/imports.ts';
export { filingOf, pinOf } from './game/scenes/notes.ts';
export { distance, gmSceneId, sceneOf } from './game/scenes/scene.ts';
export { rewindTo } from './history/rewind-to.ts';
export { type Audience, AUDIENCES, canSee, isTokenShown } from './kernel/audiences.ts';
export type { Channel } from './kernel/channels.ts';
export { amend, copyOf } from './kernel/events.ts';
export type { EventEntry, EventOf, Typed } from './kernel/events.ts';
export {
  anySeat,
  evenIfGmAway,
  evenIfPaused,
  gmOnly,
  type Handler,
  type Handlers,
  itsPlayer,
} from './kernel/feature.ts';
export { BadEncounter, type Field } from './kernel/field.ts';
export { gameOf, groupsNear, knownTo } from './kernel/focus.ts';
export { groupIds, isMember, isSplit } from './kernel/groups.ts';
export { type Listener, lookedAt, readersAt, SPECTATORS, turnedTo } from './kernel/readers.ts';
export type * from './kernel/prep.ts';
export { refuse } from './kernel/refusal.ts';
export type * from './kernel/rehearser.ts';
export type * from './kernel/rule-set.ts';
export { EMPTY_TABLE } from './kernel/state.ts';
export type { Creature, Device, Game, Room, Seat, TableState } from './kernel/state.ts';
export type { Decision } from './kernel/decision.ts';
export type { Environment } from './kernel/environment.ts';
export { type Encounter, readEncounter } from './rehearsal/encounter.ts';
export { meanRounds, Rehearsal, type Tally } from './rehearsal/rehearsal.ts';
export { playOut } from './rehearsal/run.ts';
export { stageTable, type Staging } from './rehearsal/staging.ts';
export { stageTrial, type Trial } from './rehearsal/trial.ts';
export { warningsAbout } from './rehearsal/warnings.ts';
export { ReplayIndex } from './replay/replay-index.ts';
export { summariser } from './replay/summariser.ts';
export { type Passage, type Summary, summaryOf } from './replay/summary.ts';
export type { Page, Texts } from './kernel/page.ts';
export { entriesIn, entriesOf, pageIn } from './kernel/volumes.ts';
export * from './table/journal/access.ts';
export { AsFiles, picturePathOf } from './table/journal/as-files.ts';
export * from './table/journal/importing.ts';
export { wordingOf } from './table/journal/pages.ts';
export { changesSince, liveText } from './table/journal/together/tail.ts';
export { type Journal, journalOf } from './table/journal/view.ts';
export { addTrack, barToTrack } from './table/music/commands.ts';
export { enterSeat, takeSeat } from './table/seats/arrivals.ts';
export { runs } from './table/seats/control.ts';
export { setPassphrase, withdrawClaim } from './table/seats/devices.ts';
export { type Key, namesake } from './table/seats/seat.ts';
export { remark } from './table/spectators/commands.ts';
export { revisionOf } from './table/texts/revision.ts';
export type { Viewer } from './views/projector.ts';
export { seatViewer } from './views/seat-view.ts';
export { tableViewer } from './views/table-view.ts';
export { type ViewStep, Watchers } from './views/watchers.ts';
export { contentsOf } from './views/contents.ts';
export type { Operation } from './kernel/transaction.ts';
