// Written by tools/page_types.py from the Python types, which explain each field. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all lint/suspicious/noExplicitAny: Python's Any

export interface AboutOrders {
  kind: "go-on" | "cancel";
  blocks: Array<string>;
}

export interface Account {
  rules: Array<string>;
  shows: string;
  where: string;
}

export interface Act {
  sequence: number;
  action: string;
}

export interface AdvancedEvent extends AnyEvent {
  kind: "advanced";
  origin: number;
  position: number;
  front: number;
  count: number;
  reduced: number;
  blocks?: Array<string>;
}

export interface Analysed {
  view: View;
  legal: Array<string>;
  earlier: Array<string>;
  can_undo: boolean;
  prompt: string;
  preview: Preview;
  log: Array<LogEntry>;
  log_length: number;
  shortcuts: Shortcuts | null;
  actions: Array<string>;
  chance: number;
}

export interface Anchor {
  kind: "position" | "area";
  id: number;
}

export interface Animation {
  ground: string;
  stills: Array<Still>;
}

export interface Answers {
  answers: Array<string>;
}

export interface AnyEvent {
  index: number;
  rule: string;
  side: "union" | "confederate";
}

export interface AnyMove {
  index: number;
  rule: string;
  side: "union" | "confederate";
  block?: string;
  commands: Array<string>;
  reduced: boolean;
  origin: number | null;
  position: number;
  front: number;
}

export interface AreaData {
  id: number;
  name: string | null;
  ring: Array<number>;
  obstructed: boolean;
  rim: boolean;
}

export interface AreaDraft {
  ring: Array<number>;
  name?: string;
  obstructed?: boolean;
}

export interface ArmyView {
  order: "attack" | "hold" | "withdraw";
  blocks: Array<BlockView>;
  tray: Array<string> | null;
  tray_size: number;
  returned: Array<string> | null;
  returned_size: number;
  pool_size: number;
  used: Array<string>;
  hit: Array<string>;
  spent: Array<string>;
  seen: Array<string>;
  queues: Record<string, Array<string>>;
  arrivals: Array<ArrivalView>;
  received: number;
  to_forgo: number;
  was_active: boolean;
}

export interface ArrivalData {
  day: number;
  hour: number;
  command: string;
  entry: string;
}

export interface ArrivalView {
  day: number;
  hour: number;
  command: string;
  entry: string;
}

export interface ArrivedEvent extends AnyEvent {
  kind: "arrived";
  hour: number;
  command: string;
  entry: string;
}

export interface Arrow {
  origin: number;
  target: number;
  route: Array<number>;
}

export type ArtilleryAnswer = "ask" | "none" | "chosen";

export interface ArtilleryCommittedEvent extends AnyEvent {
  kind: "artillery-committed";
  position: number | null;
  token?: string;
}

export interface ArtilleryPlacedEvent extends AnyEvent {
  kind: "artillery-placed";
  position: number;
  token?: string;
}

export interface ArtilleryRevealedEvent extends AnyEvent {
  kind: "artillery-revealed";
  batteries: Array<Battery>;
}

export interface AttackDeclaredEvent extends AnyEvent {
  kind: "attack-declared";
  columns: Array<ColumnPlan>;
}

export interface AttackFailedEvent extends AnyEvent {
  kind: "attack-failed";
  position: number;
  repulsed: number;
}

export interface AttackForecast {
  picked: Array<PlacedToken>;
  picked_hits: number;
  best: Volley;
  choices: Record<string, Volley>;
}

export interface AttackView {
  columns: Array<ColumnView>;
  guns: Array<GunView>;
  declared: boolean;
  revealed: boolean;
  current: number;
  losses: Record<string, number>;
}

export interface AttackWonEvent extends AnyEvent {
  kind: "attack-won";
  position: number;
  beaten: number;
}

export interface AutoAnswers {
  artillery: "ask" | "none" | "chosen";
  tokens: Array<string>;
  hits: "ask" | "largest";
  leader: "ask" | "strongest" | "weakest";
  losses: "ask" | "strongest" | "weakest";
}

export interface AutoAnswersChange {
  artillery?: "ask" | "none" | "chosen";
  add?: Array<string>;
  remove?: Array<string>;
  hits?: "ask" | "largest";
  leader?: "ask" | "strongest" | "weakest";
  losses?: "ask" | "strongest" | "weakest";
}

export interface BandData {
  day: number;
  start: number;
  end: number;
  count: number;
}

export interface Battery {
  side: "union" | "confederate";
  position: number | null;
  tokens: Array<string>;
}

export interface BattleHistory {
  scenario: ScenarioData;
  scenes: Array<HistoryScene>;
}

export type BlockAnswer = "ask" | "strongest" | "weakest";

export interface BlockView {
  id: string | null;
  face: Face | null;
  commands: Array<string>;
  place: "unplaced" | "coming" | "waiting" | "map" | "eliminated" | "removed" | "forgone";
  position: number | null;
  front: number | null;
  entry: string | null;
  reduced: boolean;
  face_up: boolean;
  stance: "standing" | "beaten" | "assaulting" | "repulsed";
  move: "none" | "may-march" | "made";
  hours_gone: number;
  picked: boolean;
  column: number | null;
  leader: boolean;
}

export interface BoardData {
  size: [number, number];
  vertices: Array<[number, number]>;
  areas: Array<AreaData>;
  positions: Array<PositionData>;
  entries: Record<string, EntryData>;
  artwork: string | null;
  picture: PictureData | null;
}

export interface BoardDraft {
  vertices: Array<[number, number]>;
  areas: Record<string, AreaDraft>;
  positions: Record<string, PositionDraft>;
  entries: Record<string, EntryDraft>;
  loose_lines?: Array<[number, number]>;
  artwork?: string;
  picture?: PictureData;
}

export interface BombardedEvent extends AnyEvent {
  kind: "bombarded";
  target: number;
  positions: Array<number>;
  hits: number;
  silenced: Array<string>;
  carried: number;
}

export interface Branch {
  kind: "screen" | "computer" | "online" | "watch";
  side?: "union" | "confederate";
  bot?: string;
  union_bot?: string;
  confederate_bot?: string;
  name?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
  afresh?: boolean;
  phase?: number;
  secret?: string;
}

export interface CalendarDraft {
  date: string;
  days: Array<DayDraft>;
}

export interface Change {
  until: number;
  text: string;
  of_reading: boolean;
}

export interface Chat {
  lines: Array<ChatLine>;
  unread: number;
}

export interface ChatLine {
  index: number;
  text: string;
  side: "union" | "confederate";
  time: number;
}

export interface Claim {
  secret: string;
  name?: string;
  coaching?: boolean;
}

export interface ClientState {
  view: View;
  legal: Array<string>;
  earlier: Array<string>;
  can_undo: boolean;
  prompt: string;
  preview: Preview;
  log: Array<LogEntry>;
  log_length: number;
  sequence: number;
  to_act: "union" | "confederate" | null;
  your_turn: boolean;
  chat_length: number;
  unread: number;
  seated: boolean;
  rematch: string | null;
  id: string;
  club: ClubOfGame | null;
  kind: "screen" | "computer" | "online" | "watch";
  viewer: "union" | "confederate" | "spectator";
  viewpoint: "all" | "union" | "confederate" | null;
  opening_secrets: "seen" | "dealt-afresh" | null;
  handover: "union" | "confederate" | null;
  thinking: boolean;
  players: Record<string, Player>;
  notice: string | null;
  can_download: boolean;
  coaching: Array<"hints" | "analysis">;
  auto_answers: AutoAnswers | null;
  shortcuts: Shortcuts | null;
  surrender: "offered" | "declined" | null;
  rematch_offer: "union" | "confederate" | null;
  seen: number | null;
  clocks: ClocksView | null;
}

export interface ClockLimits {
  days: number;
  minutes: number;
  increment: number;
}

export interface ClockView {
  day: number;
  hour: number;
  hours: number;
  night: boolean;
  first: "union" | "confederate";
  next_first: "union" | "confederate";
  short: boolean;
}

export interface ClocksView {
  control: DaysControl | MinutesControl;
  left: Record<string, number>;
  running: "union" | "confederate" | null;
  awaited: Array<"union" | "confederate">;
}

export interface CloseCombatEvent extends AnyEvent {
  kind: "close-combat";
  position: number;
  modifiers: Array<Modifier>;
  result: number;
  attacker_losses: number;
  defender_losses: number;
}

export interface ClubInfo {
  id: string;
  name: string;
  about: string;
  rated: boolean;
  open_to_all: boolean;
  front_page: boolean;
  size: number;
}

export interface ClubList {
  clubs: Array<HeldClub>;
  about_length: number;
  note_length: number;
  league_players: number;
}

export interface ClubNotice {
  title: string;
  body: string;
  club: string;
}

export interface ClubOfGame {
  id: string;
  name: string;
  league: string | null;
  settlement: "union" | "confederate" | "void" | null;
}

export interface ClubRatings {
  ratings: Array<MemberRating>;
  games: number;
}

export interface ClubSettings {
  name: string;
  about?: string;
  rated?: boolean;
  open_to_all?: boolean;
}

export interface ClubTerms {
  scenario: string;
  options?: Array<string>;
  readings?: Record<string, boolean | number | string>;
  handicap?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
}

export interface ClubView {
  id: string;
  name: string;
  about: string;
  rated: boolean;
  open_to_all: boolean;
  front_page: boolean;
  size: number;
  you: OwnMembership | null;
  members: Array<MemberRecord>;
  open_seats: Array<OpenSeatView>;
  leagues: Array<LeagueInfo>;
  playing: PairingPage;
  finished: PairingPage;
}

export type CoachingTool = "hints" | "analysis";

export interface ColumnDestroyedEvent extends AnyEvent {
  kind: "column-destroyed";
  target: number;
}

export interface ColumnHitEvent extends AnyEvent {
  kind: "column-hit";
  target: number;
}

export interface ColumnOdds {
  target: number;
  chance: number;
  lowest: number;
  highest: number;
}

export interface ColumnPlan {
  origin: number;
  target: number;
  route: Array<number>;
  blocks: number;
}

export interface ColumnView {
  origin: number;
  target: number;
  route: Array<number>;
  leader_lost: boolean;
  artillery_hits: number;
  defender_flank_threats: number;
  attacker_flank_threats: number;
  under_fire: boolean;
  result: number | null;
  won: boolean | null;
}

export interface CommandData {
  id: string;
  name: string;
  side: "union" | "confederate";
  corps: string | null;
  cavalry: boolean;
  units: Array<UnitData>;
  reduced_strengths: Array<number>;
}

export interface CommandDraft {
  name: string;
  blocks: Array<string>;
  corps?: string;
  cavalry?: boolean;
  iron?: number;
  reduced_strengths?: Array<number>;
}

export interface DayData {
  number: number;
  start: number;
  end: number;
}

export interface DayDraft {
  day: number;
  start: number;
  end: number;
}

export interface DaysControl {
  days: number;
}

export interface DefenceFiredEvent extends AnyEvent {
  kind: "defence-fired";
  positions: Array<number>;
  points: number;
  hits: number;
}

export interface Discard {
  tokens: Array<string>;
  actions: Array<string>;
}

export interface Doubt {
  answers: Array<string>;
  action: string;
}

export interface DraftCheck {
  faults: Array<DraftFault>;
  proposed: Array<Record<string, Array<number>>> | null;
}

export interface DraftFault {
  path: Array<string | number>;
  sentence: string;
  areas: Array<number>;
  positions: Array<number>;
  corners: Array<number>;
}

export interface Drawing {
  start: Anchor;
  end: Anchor;
  colour: "green" | "union" | "confederate";
}

export interface DrewEvent extends AnyEvent {
  kind: "drew";
  count: number;
  tokens?: Array<string>;
}

export interface EliminatedEvent extends AnyEvent {
  kind: "eliminated";
  position: number;
  block?: string;
  face: Face;
  reduced: boolean;
}

export interface EndTurn {
  kind: "end-turn";
  order: "attack" | "hold";
}

export interface Endpoint {
  endpoint: string;
}

export interface EnteredByRoadEvent extends AnyMove {
  kind: "entered-by-road";
}

export interface EnteredOffRoadEvent extends AnyMove {
  kind: "entered-off-road";
}

export interface Entrance {
  position: number;
  front: number;
  block: string;
  way: "road" | "field";
}

export interface EntryData {
  id: string;
  name: string;
  side: "union" | "confederate";
  area: number;
  road: Array<number>;
}

export interface EntryDraft {
  name: string;
  side: "union" | "confederate";
  road: Array<number>;
}

export interface ExportedReport {
  name: string;
  text: string;
  pictures: Record<string, string>;
}

export interface Face {
  command: string;
  strength: number;
  iron: boolean;
}

export interface FaceData {
  front: number;
  ridge: number;
  steep: boolean;
  extended: Array<[number, number]>;
}

export interface FacedAttackEvent extends AnyEvent {
  kind: "faced-attack";
  position: number;
  front: number;
}

export interface Fight {
  position: number;
  place: string;
  columns: number;
}

export interface Fire {
  fire: Array<FireView>;
}

export interface FireView {
  side: "union" | "confederate";
  position: number;
  front: number;
  extended: Array<number>;
}

export interface ForceData {
  corps: Record<string, string>;
  bands: Array<BandData>;
  schedule: Array<ArrivalData>;
}

export interface ForceDraft {
  commands: Record<string, CommandDraft>;
  corps?: Record<string, string>;
  tokens?: Record<string, number | Array<number | NamedTokenDraft>>;
  tray?: number | Array<string>;
  returned?: number | Array<string>;
  spent?: Array<string>;
  order?: string;
  received?: number;
  just_arrived?: Array<number>;
  active?: boolean;
  to_forgo?: number;
  placed?: Array<PlacedDraft>;
  reduced?: Array<string>;
  strengths?: Record<string, number>;
  beaten?: Array<string>;
  face_up?: Array<string>;
  waiting?: Array<WaitingDraft>;
  works?: Array<WorksDraft>;
  free?: Array<string>;
  lost?: Array<string>;
  forgone?: Array<string>;
  queues?: Record<string, number | Array<string>>;
  bands?: Array<BandData>;
  waves?: Array<Array<string>>;
  schedule?: Array<ArrivalData>;
}

export interface Forecast {
  target: number;
  modifiers: Array<Modifier>;
  attacking_strength: number;
  defending_strengths: Array<number>;
  may_be_iron: boolean;
  lowest: number;
  highest: number;
  defending_positions: Array<number>;
  supporting_positions: Array<number>;
}

export interface ForgoneEvent extends AnyEvent {
  kind: "forgone";
  block?: string;
  face: Face;
}

export interface Frame {
  view: View;
  log: Array<LogEntry>;
}

export interface GameEndedEvent extends AnyEvent {
  kind: "game-ended";
  reason: "objectives" | "held" | "destroyed" | "resigned" | "time";
  day: number;
}

export type GameEvent = PlacedEvent | WithdrewEvent | RetreatedEvent | EnteredByRoadEvent | EnteredOffRoadEvent | MarchedEvent | TurnedAboutEvent | TurnBeganEvent | NightFellEvent | PhaseBeganEvent | DrewEvent | ReturnedEvent | ReducedEvent | EliminatedEvent | TrappedEvent | StillAdjacentEvent | AttackDeclaredEvent | ArtilleryPlacedEvent | ArtilleryCommittedEvent | ArtilleryRevealedEvent | BombardedEvent | DefenceFiredEvent | ColumnHitEvent | ColumnDestroyedEvent | AdvancedEvent | FacedAttackEvent | LeaderRevealedEvent | CloseCombatEvent | AttackWonEvent | AttackFailedEvent | TokensSettledEvent | NoAttackEvent | ArrivedEvent | MarchTokenSpentEvent | OrderDeclaredEvent | ObjectiveTakenEvent | ObjectiveNotTakenEvent | ObjectiveMovedEvent | StackRecoveredEvent | WorksBuiltEvent | NightChoiceMadeEvent | RemovedEvent | ForgoneEvent | GameEndedEvent;

export interface GameResult {
  id: string;
  bot: string;
  side: "union" | "confederate";
  won: boolean;
  scenario: string;
  handicap: string | null;
  ended: number;
}

export interface GameResults {
  results: Array<GameResult>;
}

export interface GameTerms {
  scenario: string;
  options?: Array<string>;
  readings?: Record<string, boolean | number | string>;
  handicap?: string;
}

export interface GroupEntry {
  kind: "enter";
  block: string;
  way: "road" | "field";
  position: number;
  front: number;
}

export interface GroupMarch {
  kind: "march";
  blocks: Array<string>;
  position: number;
  front: number;
  until?: number;
}

export interface GunView {
  side: "union" | "confederate";
  position: number | null;
  token: string | null;
  aim: number | null;
}

export interface Guns {
  tokens: Array<string>;
  positions: Array<number | null>;
  actions: Array<string>;
}

export interface Halt {
  block: string;
  position: number;
  front: number;
}

export interface HandicapInfo {
  id: string;
  side: "union" | "confederate";
  self_play: SelfPlay | null;
}

export interface Heartbeat {
  sequence: number;
  to_act: "union" | "confederate" | null;
  your_turn: boolean;
  chat_length: number;
  unread: number;
  seated: boolean;
  rematch: string | null;
}

export interface HeldClub {
  id: string;
  name: string;
  about: string;
  rated: boolean;
  open_to_all: boolean;
  front_page: boolean;
  size: number;
  member: number | null;
  member_name: string | null;
  organiser: number | null;
  open_seats: number;
}

export interface Hello {
  secret: string | null;
}

export type Hindrance = "facing-away" | "contested" | "covered" | "no-road-home" | "withdrawing";

export interface Hint {
  actions: Array<string>;
  sentence: string;
  sketch: Sketch;
  sequence: number;
}

export interface HistoryScene {
  frame: Array<number>;
  arrows: Array<SceneArrow>;
  id: string;
  day: number;
  to_act: "union" | "confederate" | null;
  blocks: Array<SceneBlock>;
  objectives: Array<ObjectiveView>;
  works: Array<WorksView>;
}

export type HitsAnswer = "ask" | "largest";

export interface Holder {
  side: "union" | "confederate";
  position: number;
  front: number;
}

export interface Holders {
  holders: Array<Holder>;
}

export interface Invitation {
  title: string;
  options: Array<string>;
  readings: Record<string, boolean | number | string>;
  numbers: NumbersData;
  side: "union" | "confederate";
  host: string;
  claimed: boolean;
  over: boolean;
  clock: DaysControl | MinutesControl | null;
  coaching_proposed: boolean;
  opening_secrets: "seen" | "dealt-afresh" | null;
}

export interface JoinLink {
  secret: string;
  number: number;
}

export type Judgement = "poor-choice" | "bad-luck" | "no-fault";

export interface Keyring {
  secrets: Array<string>;
}

export type Kind = "screen" | "computer" | "online" | "watch";

export interface LeaderRevealedEvent extends AnyEvent {
  kind: "leader-revealed";
  position: number;
  block?: string;
  face: Face;
  reduced: boolean;
}

export interface LeagueInfo {
  id: string;
  name: string;
  both_sides: boolean;
  terms: TermsView;
  players: number;
  games: number;
  decided: number;
}

export interface LeagueView {
  id: string;
  name: string;
  both_sides: boolean;
  terms: TermsView;
  players: number;
  games: number;
  decided: number;
  standings: Array<Standing>;
  pairings: Array<PairingView>;
}

export interface Leg {
  position: number;
  front: number;
  block: string;
  goal: Post | null;
}

export interface LinkReplacement {
  number: number;
}

export interface Links {
  invitation: string | null;
  watch: string | null;
}

export interface ListRequest {
  secrets: Array<string>;
  held?: Record<string, number>;
}

export interface Listing {
  games: Array<Summary>;
  more: boolean;
}

export interface LogEntry {
  index: number;
  event: Record<string, any>;
  sentence: string;
  places: Places;
  march?: March;
}

export type Loss = "no-attack" | "reinforcements-waiting" | "works-undug" | "objectives-unused";

export interface March {
  who: string;
  block: string | null;
  end: string;
}

export interface MarchPlan {
  actions: Array<string>;
  legs: Array<Leg>;
}

export interface MarchTokenSpentEvent extends AnyEvent {
  kind: "march-token-spent";
}

export interface MarchedEvent extends AnyMove {
  kind: "marched";
}

export interface MemberChange {
  name?: string;
  notify?: boolean;
}

export interface MemberName {
  id: number;
  name: string;
}

export interface MemberRating {
  id: number;
  name: string;
  games: number;
  elo: number;
  low: number;
  high: number;
}

export interface MemberRecord {
  id: number;
  name: string;
  won: number;
  lost: number;
}

export interface MinutesControl {
  minutes: number;
  increment: number;
}

export type Mode = "play" | "serve";

export interface Modifier {
  name: string;
  value: number;
}

export interface NamedTokenDraft {
  strength: number;
  name: string;
}

export interface Names {
  title: string;
  description: string;
  areas: Array<string>;
  positions: Array<string>;
  blocks: Record<string, string>;
  commands: Record<string, string>;
  tokens: Record<string, string>;
  entries: Record<string, string>;
  days: Record<string, string>;
}

export interface NewGame {
  kind: "screen" | "computer" | "online" | "watch";
  side?: "union" | "confederate";
  bot?: string;
  union_bot?: string;
  confederate_bot?: string;
  name?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
  scenario: string;
  options?: Array<string>;
  readings?: Record<string, boolean | number | string>;
  handicap?: string;
}

export interface NewLeague {
  scenario: string;
  options?: Array<string>;
  readings?: Record<string, boolean | number | string>;
  handicap?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
  id: string;
  name: string;
  members: Array<number>;
  both_sides: boolean;
}

export interface NewMember {
  secret: string;
  name: string;
}

export interface NewOpenSeat {
  scenario: string;
  options?: Array<string>;
  readings?: Record<string, boolean | number | string>;
  handicap?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
  id: string;
  side?: "union" | "confederate" | null;
  note?: string;
}

export interface NightChoiceMadeEvent extends AnyEvent {
  kind: "night-choice-made";
  choice: "remove" | "forgo";
  count: number;
}

export interface NightFellEvent extends AnyEvent {
  kind: "night-fell";
  day: number;
}

export interface NoAttackEvent extends AnyEvent {
  kind: "no-attack";
  due: number;
}

export interface Note {
  phase: number;
  text: string;
  marked: boolean;
  drawings: Array<Drawing>;
}

export interface Notebook {
  own: Array<Note> | null;
  shared: boolean;
  others: Array<SharedNotes>;
  can_share: boolean;
  note_length: number;
  most_drawings: number;
}

export interface Notice {
  title: string;
  body: string;
  game: string;
}

export interface NumbersData {
  stack: number;
  column: number;
  tray_start: number;
  tray_limit: number;
  night_hours: number;
  reduced_strengths: Array<number>;
}

export interface ObjectiveClaim {
  area: number;
  side: "union" | "confederate";
  hindrance: "facing-away" | "contested" | "covered" | "no-road-home" | "withdrawing" | null;
}

export interface ObjectiveMovedEvent extends AnyEvent {
  kind: "objective-moved";
  origin: number;
  area: number;
}

export interface ObjectiveNotTakenEvent extends AnyEvent {
  kind: "objective-not-taken";
  area: number;
  cause: "facing-away" | "contested" | "covered" | "no-road-home" | "withdrawing";
}

export interface ObjectiveTakenEvent extends AnyEvent {
  kind: "objective-taken";
  area: number;
}

export interface ObjectiveView {
  area: number;
  control: "union" | "confederate";
  held: number;
}

export interface Offer {
  mode: "play" | "serve";
  kinds: Array<"screen" | "computer" | "online" | "watch">;
  scenarios: Array<ScenarioInfo>;
  options: Array<string>;
  readings: Array<Reading>;
  bots: Array<string>;
  puzzles: number;
  name_length: number;
  chat_length: number;
  scenario_bytes: number;
  save_bytes: number;
  clock_limits: ClockLimits;
}

export interface OpenSeatView {
  id: string;
  member: MemberName;
  side: "union" | "confederate" | null;
  note: string;
  terms: TermsView;
  made: number;
}

export type OpeningSecrets = "seen" | "dealt-afresh";

export interface OrderCost {
  tokens: number;
  deferred: boolean;
  becomes_first: boolean;
}

export interface OrderDeclaredEvent extends AnyEvent {
  kind: "order-declared";
  order: "attack" | "hold" | "withdraw";
}

export type Origin = "new" | "save" | "branch";

export interface OutcomeView {
  winner: "union" | "confederate";
  reason: "objectives" | "held" | "destroyed" | "resigned" | "time";
}

export interface OwnMembership {
  id: number;
  name: string;
  notify: boolean;
}

export interface PairingPage {
  games: Array<PairingView>;
  count: number;
}

export interface PairingView {
  id: number;
  game: string | null;
  league: string | null;
  title: string;
  union: MemberName;
  confederate: MemberName;
  winner: "union" | "confederate" | null;
  settlement: "union" | "confederate" | "void" | null;
  to_act: "union" | "confederate" | null;
  absent: Array<"union" | "confederate">;
  updated: number | null;
}

export interface PhaseBeganEvent extends AnyEvent {
  kind: "phase-began";
  order: "attack" | "hold" | "withdraw";
}

export interface PhaseView {
  side: "union" | "confederate";
  mandatory_withdrawal: boolean;
  targets: Array<number>;
  march_bonus: number;
  entry_ways: Record<string, "road" | "field">;
  road_hours: Record<string, Array<number>>;
  old_stack: number;
}

export interface PictureData {
  x: number;
  y: number;
  width: number;
  height: number;
  jpeg: string;
}

export interface PlacedDraft {
  blocks: Array<string>;
  position: number;
  front: number;
}

export interface PlacedEvent extends AnyMove {
  kind: "placed";
}

export interface PlacedToken {
  token: string;
  position: number;
}

export interface Places {
  positions: Array<number>;
  areas: Array<number>;
}

export interface Player {
  name: string;
  bot: string | null;
  seated: boolean;
}

export interface PositionData {
  id: number;
  name: string | null;
  ends: [number, number];
  faces: [FaceData, FaceData];
  obstructed: boolean;
}

export interface PositionDraft {
  name?: string;
  obstructed?: boolean;
  ridge?: Record<string, number>;
  steep?: Record<string, boolean>;
  extended?: Record<string, Array<number>>;
}

export interface PositionSeating {
  kind: "screen" | "computer" | "online" | "watch";
  side?: "union" | "confederate";
  bot?: string;
  union_bot?: string;
  confederate_bot?: string;
  name?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
  afresh?: boolean;
}

export interface Post {
  position: number;
  front: number;
}

export interface Presentation {
  view: View;
  legal: Array<string>;
  earlier: Array<string>;
  can_undo: boolean;
  prompt: string;
  preview: Preview;
  log: Array<LogEntry>;
  log_length: number;
}

export interface Preview {
  fire: Array<FireView>;
  claims: Array<ObjectiveClaim>;
  routes: Record<string, RouteView>;
  forecasts: Record<string, Forecast>;
  columns: Array<Forecast>;
  orders: Record<string, OrderCost>;
  turns: Record<string, TurnCost>;
  warnings: Record<string, "no-attack" | "reinforcements-waiting" | "withdrawal-reduction">;
}

export interface Problem {
  code: string;
  message: string;
  rule: string;
  details: Array<string>;
}

export interface Progress {
  position: number;
  front: number;
  block: string;
  goal: Post | null;
  halt: "enemy-near" | "way-closed" | null;
  onward?: Leg;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}

export interface PushOffer {
  key: string | null;
}

export interface PuzzleInfo {
  id: string;
  kind: "attack" | "flank" | "order";
  side: "union" | "confederate";
  difficulty: number;
}

export type PuzzleKind = "attack" | "flank" | "order";

export interface PuzzleList {
  puzzles: Array<PuzzleInfo>;
}

export interface PuzzlePage {
  task: string;
  enemy: string;
  verdict: string | null;
  solved: boolean;
  account: Array<string>;
  ringed: Array<number>;
  ground: Array<number>;
}

export interface PuzzleState {
  presentation: Presentation;
  page: PuzzlePage;
}

export interface QrCode {
  image: string;
}

export interface QrText {
  text: string;
}

export interface Question {
  action: string;
}

export interface ReadMark {
  read: number;
}

export interface Reading {
  name: string;
  rule: string;
  choices: Array<string>;
  defaults: Array<string>;
}

export type Reason = "objectives" | "held" | "destroyed" | "resigned" | "time";

export interface ReducedEvent extends AnyEvent {
  kind: "reduced";
  position: number;
  block?: string;
  strength?: number;
}

export interface Remark {
  text: string;
  token?: string;
}

export interface RemovedEvent extends AnyEvent {
  kind: "removed";
  position: number;
  block?: string;
  face: Face;
}

export interface Replay {
  frames: Array<Frame>;
}

export interface ReplayLink {
  secret: string;
}

export interface RetreatedEvent extends AnyMove {
  kind: "retreated";
}

export interface ReturnedEvent extends AnyEvent {
  kind: "returned";
  token?: string;
  step: string;
}

export interface RouteView {
  via: Array<number>;
  reduction: boolean;
}

export interface Rule {
  number: string;
  title: string;
  ruling?: string;
  text: string;
  table?: Array<Array<string>>;
  after?: string;
  readings: Array<Reading>;
  numbers: Array<RuleNumber>;
  options: Array<string>;
  why?: string;
  changes: Array<Change>;
}

export interface RuleNumber {
  name: string;
  least: number;
  most: number;
  defaults: Array<number | Array<number>>;
}

export interface Rulebook {
  introduction: string;
  conventions: string;
  sections: Array<Section>;
  accounts: Array<Account>;
  caveat: string;
}

export interface ScenarioData {
  id: string;
  board: BoardData;
  names: Names;
  commands: Record<string, CommandData>;
  units: Record<string, UnitData>;
  tokens: Record<string, TokenData>;
  forces: Record<string, ForceData>;
  days: Array<DayData>;
  victory: VictoryData;
  battlefield: Array<number>;
  numbers: NumbersData;
}

export interface ScenarioDraft {
  format: number;
  revision: number;
  name: string;
  id?: string;
  objectives: Array<number>;
  battlefield?: Array<number>;
  calendar: CalendarDraft;
  start?: StartDraft;
  victory: Record<string, number>;
  numbers?: Record<string, number | Array<number>>;
  options?: Record<string, boolean>;
  readings: Record<string, boolean | number | string>;
  board: BoardDraft;
  union: ForceDraft;
  confederate: ForceDraft;
}

export interface ScenarioInfo {
  id: string;
  title: string;
  description: string;
  days: number;
  revision: number;
  options: Array<string>;
  readings: Record<string, boolean | number | string>;
  set_piece: boolean;
  self_play: SelfPlay | null;
  minutes: Record<string, number>;
  handicaps: Array<HandicapInfo>;
}

export interface SceneArrow {
  side: "union" | "confederate";
  style?: "dashed" | "aim";
  through: Array<Array<number>>;
}

export interface SceneBlock {
  id: string;
  position: number;
  front: number;
  strength: number;
  reduced: boolean;
}

export interface Seat {
  id: string;
  secret: string | null;
}

export interface SeatChoice {
  side: "union" | "confederate";
}

export interface Seating {
  kind: "screen" | "computer" | "online" | "watch";
  side?: "union" | "confederate";
  bot?: string;
  union_bot?: string;
  confederate_bot?: string;
  name?: string;
  clock?: DaysControl | MinutesControl | null;
  coaching?: boolean;
}

export interface Section {
  number: string;
  title: string;
  rules: Array<Rule>;
}

export interface SeenMark {
  seen: number;
  sequence: number;
}

export interface SelfPlay {
  games: number;
  confederate_wins: number;
  low: number;
  high: number;
  decisions?: Record<string, number>;
}

export interface Sequenced {
  sequence: number;
}

export interface Series {
  kind: "series";
  actions: Array<string>;
  instead?: boolean;
}

export type Settlement = "union" | "confederate" | "void";

export interface SettlementRequest {
  settlement: "union" | "confederate" | "void";
}

export interface SharedNotes {
  author: string;
  notes: Array<Note>;
}

export interface Sharing {
  shared: boolean;
}

export type Shortcut = Series | GroupMarch | GroupEntry | AboutOrders | EndTurn;

export interface ShortcutRequest {
  sequence: number;
  shortcut: Series | GroupMarch | GroupEntry | AboutOrders | EndTurn;
}

export interface Shortcuts {
  reach: Record<string, string>;
  lasting: Array<Progress>;
  entrances: Array<Entrance>;
  by_road: MarchPlan | null;
  discard: Discard | null;
  guns: Guns | null;
  leaders: Array<string>;
  endings: Record<string, number>;
  loss: "no-attack" | "reinforcements-waiting" | "works-undug" | "objectives-unused" | null;
}

export type SideName = "union" | "confederate";

export interface Sketch {
  halts: Array<Halt>;
  arrows: Array<Arrow>;
}

export interface StackRecoveredEvent extends AnyEvent {
  kind: "stack-recovered";
  count: number;
}

export interface Staging {
  frame: Array<number>;
  arrows: Array<SceneArrow>;
}

export interface Standing {
  member: MemberName;
  withdrawn: boolean;
  place: number;
  played: number;
  points: number;
  head_to_head: number;
  sonneborn_berger: number;
}

export interface StartDraft {
  day?: number;
  hour?: number;
  first?: "union" | "confederate";
  phase?: "union" | "confederate";
  hours?: number;
  short?: boolean;
  step?: "draw" | "withdrawals" | "reinforcements";
  mandatory_withdrawal?: boolean;
  taken?: Array<TakenDraft>;
}

export type StartStep = "draw" | "withdrawals" | "reinforcements";

export interface Still {
  svg: string;
  milliseconds: number;
}

export interface StillAdjacentEvent extends AnyEvent {
  kind: "still-adjacent";
  position: number;
}

export interface Story {
  happened: string;
  verdict: string;
  advice: Array<string>;
  advised: Sketch | null;
  made: Sketch;
}

export interface Subscribe {
  secrets: Array<string>;
  subscription: Subscription;
  site: string;
}

export interface Subscription {
  endpoint: string;
  keys: PushKeys;
}

export interface Summary {
  id: string;
  key: number | null;
  kind: "screen" | "computer" | "online" | "watch";
  origin: "new" | "save" | "branch";
  title: string;
  side: "union" | "confederate" | null;
  players: Record<string, Player>;
  to_act: "union" | "confederate" | null;
  your_turn: boolean;
  moment: string;
  outcome: OutcomeView | null;
  updated: number;
  damaged: boolean;
  unread: number;
  clocks: ClocksView | null;
  rematch_offered: boolean;
}

export type Surrender = "offered" | "declined";

export interface TakenDraft {
  objective: number;
  held?: number;
}

export interface TermsView {
  title: string;
  options: Array<string>;
  readings: Record<string, boolean | number | string>;
  numbers: Record<string, number | Array<number>>;
  clock: DaysControl | MinutesControl | null;
  coaching: boolean;
}

export interface Threat {
  origin: number;
  target: number;
  route: Array<number>;
  blocks: number;
  chance: number;
}

export interface Threats {
  sentences: Array<string>;
  attacks: Array<Threat>;
}

export interface TokenData {
  id: string;
  name: string;
  strength: number;
  label: string;
}

export interface TokensSettledEvent extends AnyEvent {
  kind: "tokens-settled";
  spent: Array<string>;
  recovered: Array<string>;
}

export interface ToldHint {
  actions: Array<string>;
  sentence: string;
  sketch: Sketch;
}

export interface ToldPoint {
  happened: string;
  verdict: string;
  advice: Array<string>;
  advised: Sketch | null;
  made: Sketch;
  phase: number;
  decision: number;
  side: "union" | "confederate";
  judgement: "poor-choice" | "bad-luck" | "no-fault";
}

export interface ToldReview {
  progress: number;
  chances: Array<number>;
  points: Array<ToldPoint>;
}

export interface TrappedEvent extends AnyEvent {
  kind: "trapped";
  position: number;
}

export interface TrialGame {
  file: string;
  bot: string;
  seed: number;
  actions: Array<string>;
}

export interface TrialProgress {
  actions: Array<string>;
  progress: number;
  result: TrialResult | null;
}

export interface TrialResult {
  outcome: OutcomeView;
  day: number;
  fights: Array<Fight>;
  lost: Record<string, number>;
}

export interface TurnBeganEvent extends AnyEvent {
  kind: "turn-began";
  day: number;
  hour: number;
  hours: number;
  longest: number;
}

export interface TurnCost {
  draw: Record<string, number>;
  steps: Record<string, number>;
  binds: boolean;
}

export interface TurnedAboutEvent extends AnyEvent {
  kind: "turned-about";
  position: number;
  front: number;
  count: number;
}

export interface UnitData {
  id: string;
  name: string;
  side: "union" | "confederate";
  command: string;
  cavalry: boolean;
  iron: boolean;
}

export interface Variation {
  sequence: number;
  guess: number;
  actions: Array<string>;
}

export interface VariationQuestion {
  sequence: number;
  guess: number;
  actions: Array<string>;
  action: string;
}

export interface VariationStep {
  sequence: number;
  guess: number;
  actions: Array<string>;
  action?: string;
  shortcut?: Series | GroupMarch | GroupEntry | AboutOrders | EndTurn;
}

export interface VariationWish {
  sequence: number;
  guess: number;
  actions: Array<string>;
  wish: GroupMarch;
}

export interface Verdict {
  accept: boolean;
}

export interface VictoryData {
  objectives: number;
  held_phases: number;
  from_day: number;
}

export interface View {
  version: number;
  viewer: string;
  scenario: string;
  revision: number;
  readings: Record<string, boolean | number | string>;
  options: Array<string>;
  to_act: "union" | "confederate" | null;
  step: string;
  due: number;
  clock: ClockView;
  phase: PhaseView;
  armies: Record<string, ArmyView>;
  objectives: Array<ObjectiveView>;
  works: Array<WorksView>;
  attack: AttackView | null;
  outcome: OutcomeView | null;
}

export type Viewer = "union" | "confederate" | "spectator";

export type Viewpoint = "all" | "union" | "confederate";

export interface Volley {
  guns: Array<PlacedToken>;
  hits: number;
  fewest_taken: number;
  most_taken: number;
  columns: Array<ColumnOdds>;
}

export interface WaitingDraft {
  blocks: Array<string>;
  entry: string;
  hour?: number;
}

export type Way = "road" | "field";

export interface WhyNot {
  legal: boolean;
  sentence: string;
  rule: string;
}

export interface WithdrewEvent extends AnyMove {
  kind: "withdrew";
}

export interface WorksBuiltEvent extends AnyEvent {
  kind: "works-built";
  position: number;
  front: number;
}

export interface WorksDraft {
  position: number;
  front: number;
}

export interface WorksView {
  position: number;
  front: number;
  builder: "union" | "confederate";
}
