import type { components } from "../../generated/api";

type Schemas = components["schemas"];
/** For a reply that is edited and sent back. Its enums are always set, as those of a request must be. */
type Specified<T> = T extends object ? { [Key in keyof T]: Specified<T[Key]> } : Exclude<T, "UNSPECIFIED">;

export type Account = Schemas["Account"];
export type BetterAnswer = Schemas["BetterAnswer"];
export type Binding = Schemas["Binding"];
export type Budgets = Schemas["Budgets"];
export type ChatMessage = Schemas["ChatMessage"];
export type CoachEvent = Schemas["AskCoachResponse"];
export type Delivery = Schemas["Delivery"];
export type Document = Schemas["Document"];
export type Evaluation = Schemas["Evaluation"];
export type Group = Schemas["Group"];
export type Imported = Schemas["Imported"];
export type Hinted = Schemas["Hinted"];
export type Interview = Schemas["Interview"];
export type InterviewPlan = Schemas["CreateInterviewRequest"];
export type Message = Schemas["SendMessageRequest"];
export type RoomEvent = Schemas["SendMessageResponse"];
export type NamedProvider = Schemas["NamedProvider"];
export type PoseFigures = Schemas["PoseFigures"];
export type Preset = Schemas["Preset"];
export type ProviderCheck = Schemas["ProviderCheck"];
export type QuestionReport = Schemas["QuestionReport"];
export type Report = Schemas["Report"];
export type ResumeEntry = Schemas["ResumeEntry"];
export type Retry = Schemas["Retry"];
export type Source = Schemas["Source"];
export type Structure = Specified<Schemas["Structure"]>;
export type TableEdits = Specified<Schemas["TableEdits"]>;
export type TablePart = Specified<Schemas["TablePart"]>;
export type TableRow = Specified<Schemas["TableRow"]>;
export type TopicProgress = Schemas["TopicProgress"];
export type Transcript = Schemas["GetTranscriptResponse"];
export type Turn = Schemas["Turn"];
export type Utterance = Schemas["Utterance"];

/** As a transcription gives it, always with a unit. */
export type MeasuredDelivery = Delivery & { pace_unit: "WORDS" | "CHARACTERS" };
export type Move = NonNullable<Message["move"]>;
export type Question = NonNullable<Interview["question"]>;
export type DocumentKind = Exclude<Document["kind"], "UNSPECIFIED">;
export type Stage = Exclude<Binding["stage"], "UNSPECIFIED">;
