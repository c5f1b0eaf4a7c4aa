//! What a commander-in-chief can order, and how it is written.

use serde::{Deserialize, Serialize};

use super::{CommandId, Day, Hex, Operation};
use crate::diagnostics::excerpt;
use crate::names::{fold, nearest};
use crate::side::{BySide, Side};

/// A command's operating order (rule 2.2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// It has none, and follows its mandate.
    #[default]
    Resume,
    Move(Hex),
    Attack(Hex),
    Defend(Hex),
    Scout(Hex),
    /// Every brigade digs in where it is.
    Hold,
    Rest,
    Forage,
    Recruit,
}

impl Task {
    pub const fn goal(self) -> Option<Hex> {
        match self {
            Self::Move(hex) | Self::Attack(hex) | Self::Defend(hex) | Self::Scout(hex) => Some(hex),
            Self::Resume | Self::Hold | Self::Rest | Self::Forage | Self::Recruit => None,
        }
    }

    pub const fn verb(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Move(_) => "move",
            Self::Attack(_) => "attack",
            Self::Defend(_) => "defend",
            Self::Scout(_) => "scout",
            Self::Hold => "hold",
            Self::Rest => "rest",
            Self::Forage => "forage",
            Self::Recruit => "recruit",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// The commander halts a brigade before it tires.
    #[default]
    Steady,
    Forced,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ration {
    #[default]
    Full,
    Half,
}

/// What a telephone or a rider takes to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instruction {
    Task(Task, Pace),
    Mandate(Hex),
    Rations(Ration),
    Rejoin,
}

impl Instruction {
    /// Whether this one takes the place of another.
    pub fn replaces(self, other: Self) -> bool {
        matches!(self, Self::Rations(_)) == matches!(other, Self::Rations(_))
    }
}

/// The orders that a command is under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub mandate: Option<Hex>,
    pub task: Task,
    pub pace: Pace,
    pub ration: Ration,
    /// When the task and the ration were ordered, so that an older order cannot undo them.
    pub dated: (Day, Day),
}

impl Standing {
    pub fn obey(&mut self, instruction: Instruction, sent: Day) {
        match instruction {
            Instruction::Rations(ration) if sent >= self.dated.1 => {
                (self.ration, self.dated.1) = (ration, sent)
            }
            _ if sent < self.dated.0 => {}
            Instruction::Task(task, pace) => (self.task, self.pace, self.dated.0) = (task, pace, sent),
            Instruction::Mandate(hex) => {
                self.mandate = Some(hex);
                self.obey(Instruction::Task(Task::Resume, Pace::Steady), sent);
            }
            Instruction::Rations(_) | Instruction::Rejoin => {}
        }
    }

    pub fn goal(&self) -> Option<Hex> {
        if self.task == Task::Resume { self.mandate } else { self.task.goal() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Priority {
    First,
    #[default]
    Usual,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mission {
    #[default]
    Support,
    Bridges,
}

/// Something that the services keep up at a hex until told otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Site {
    Magazine,
    DepotHospital,
    FieldHospital,
    Demolition,
}

impl Site {
    pub const ALL: [Self; 4] = [Self::Magazine, Self::DepotHospital, Self::FieldHospital, Self::Demolition];

    /// The verbs that begin it and end it.
    pub const fn verbs(self) -> [&'static str; 2] {
        match self {
            Self::Magazine => ["magazine", "no-magazine"],
            Self::DepotHospital => ["hospital", "no-hospital"],
            Self::FieldHospital => ["field-hospital", "no-field-hospital"],
            Self::Demolition => ["cut", "mend"],
        }
    }
}

/// How a clash that was fought as a battle came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fought {
    pub taken: bool,
    /// The thousandths of its blocks that each side lost.
    pub losses: BySide<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Send(Side, CommandId, Instruction),
    Convoys(Side, CommandId, Priority),
    Open(Site, Hex),
    Close(Site, Hex),
    Reconnoitre(Hex),
    Air(Mission),
    /// A side's clash at this hex is to be fought as a battle.
    Fight(Hex),
    /// Only that battle gives this order.
    Fought(Fought),
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseOrderError {
    Verb {
        text: String,
        nearest: Option<String>,
    },
    Command(String),
    Spot {
        text: String,
        nearest: Option<String>,
    },
    /// How such an order is written.
    Form(&'static str),
}

const PRIORITIES: [(&str, Priority); 3] =
    [("first", Priority::First), ("usual", Priority::Usual), ("none", Priority::Never)];
const RATIONS: [(&str, Ration); 2] = [("full", Ration::Full), ("half", Ration::Half)];
const MISSIONS: [(&str, Mission); 2] = [("support", Mission::Support), ("bridges", Mission::Bridges)];
const OUTCOMES: [(&str, bool); 2] = [("taken", true), ("held", false)];
const FORMS: [&str; 26] = [
    "move COMMAND SPOT [forced]",
    "attack COMMAND SPOT [forced]",
    "defend COMMAND SPOT [forced]",
    "scout COMMAND SPOT [forced]",
    "mandate COMMAND SPOT",
    "resume COMMAND",
    "hold COMMAND",
    "rest COMMAND",
    "forage COMMAND",
    "recruit COMMAND",
    "rejoin BRIGADE",
    "rations COMMAND full|half",
    "convoys COMMAND first|usual|none",
    "magazine SPOT",
    "no-magazine SPOT",
    "hospital SPOT",
    "no-hospital SPOT",
    "field-hospital SPOT",
    "no-field-hospital SPOT",
    "cut SPOT",
    "mend SPOT",
    "reconnoitre SPOT",
    "air support|bridges",
    "fight SPOT",
    "fought taken|held N N",
    "end",
];

fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, known)| *known == value).map_or("", |&(word, _)| word)
}

fn meaning<T: Copy>(words: &[(&str, T)], text: &str) -> Option<T> {
    words.iter().find(|(word, _)| *word == fold(text)).map(|&(_, value)| value)
}

impl Operation {
    pub fn write_order(&self, order: Order) -> String {
        match order {
            Order::Send(side, command, instruction) => {
                let id = self.id(side, command);
                match instruction {
                    Instruction::Task(task, pace) => {
                        let goal = task.goal().map(|hex| format!(" {hex}")).unwrap_or_default();
                        format!(
                            "{} {id}{goal}{}",
                            task.verb(),
                            if pace == Pace::Forced { " forced" } else { "" }
                        )
                    }
                    Instruction::Mandate(hex) => format!("mandate {id} {hex}"),
                    Instruction::Rations(ration) => format!("rations {id} {}", word(&RATIONS, ration)),
                    Instruction::Rejoin => format!("rejoin {id}"),
                }
            }
            Order::Convoys(side, command, priority) => {
                format!("convoys {} {}", self.id(side, command), word(&PRIORITIES, priority))
            }
            Order::Open(site, hex) => format!("{} {hex}", site.verbs()[0]),
            Order::Close(site, hex) => format!("{} {hex}", site.verbs()[1]),
            Order::Reconnoitre(hex) => format!("reconnoitre {hex}"),
            Order::Air(mission) => format!("air {}", word(&MISSIONS, mission)),
            Order::Fight(hex) => format!("fight {hex}"),
            Order::Fought(Fought { taken, losses }) => {
                format!("fought {} {} {}", word(&OUTCOMES, taken), losses.nationalist, losses.republican)
            }
            Order::End => "end".to_owned(),
        }
    }

    pub fn read_order(&self, text: &str) -> Result<Order, ParseOrderError> {
        // No order has more words than its verb, its command, a place's name and its pace.
        let words: Vec<_> = text.split_whitespace().take(40).collect();
        let (verb, rest) =
            words.split_first().map_or((String::new(), &[][..]), |(verb, rest)| (fold(verb), rest));
        let verb_of = |form: &'static str| form.split(' ').next().unwrap_or_default();
        let unknown =
            || ParseOrderError::Verb { text: excerpt(&verb), nearest: nearest(&verb, FORMS.map(verb_of)) };
        let form =
            ParseOrderError::Form(FORMS.into_iter().find(|&form| verb_of(form) == verb).ok_or_else(unknown)?);
        let send = |id: &str, instruction| {
            self.read_command(id).map(|(side, command)| Order::Send(side, command, instruction))
        };
        let errands: [fn(Hex) -> Task; 4] = [Task::Move, Task::Attack, Task::Defend, Task::Scout];
        let errand = errands.into_iter().find(|task| task(self.depots.nationalist[0]).verb() == verb);
        let halt = [Task::Resume, Task::Hold, Task::Rest, Task::Forage, Task::Recruit]
            .into_iter()
            .find(|task| task.verb() == verb);
        let site = Site::ALL.into_iter().find(|site| site.verbs().contains(&verb.as_str()));
        match (verb.as_str(), rest, errand, halt, site) {
            (_, [id, spot @ .., last], Some(task), ..) if fold(last) == "forced" && !spot.is_empty() => {
                send(id, Instruction::Task(task(self.read_spot(spot)?), Pace::Forced))
            }
            (_, [id, _, ..], Some(task), ..) => {
                send(id, Instruction::Task(task(self.read_spot(&rest[1..])?), Pace::Steady))
            }
            (_, [id], _, Some(task), _) => send(id, Instruction::Task(task, Pace::Steady)),
            (_, [_, ..], .., Some(site)) if site.verbs()[0] == verb => {
                Ok(Order::Open(site, self.read_spot(rest)?))
            }
            (_, [_, ..], .., Some(site)) => Ok(Order::Close(site, self.read_spot(rest)?)),
            ("mandate", [id, _, ..], ..) => send(id, Instruction::Mandate(self.read_spot(&rest[1..])?)),
            ("rejoin", [id], ..) => send(id, Instruction::Rejoin),
            ("rations", [id, ration], ..) => {
                send(id, Instruction::Rations(meaning(&RATIONS, ration).ok_or(form)?))
            }
            ("convoys", [id, priority], ..) => {
                let (side, command) = self.read_command(id)?;
                Ok(Order::Convoys(side, command, meaning(&PRIORITIES, priority).ok_or(form)?))
            }
            ("reconnoitre", [_, ..], ..) => self.read_spot(rest).map(Order::Reconnoitre),
            ("air", [mission], ..) => meaning(&MISSIONS, mission).map(Order::Air).ok_or(form),
            ("fight", [_, ..], ..) => self.read_spot(rest).map(Order::Fight),
            ("fought", [outcome, nationalist, republican], ..) => {
                let share = |text: &str| text.parse().ok().filter(|&share| share <= 1000);
                let losses = share(nationalist)
                    .zip(share(republican))
                    .map(|(nationalist, republican)| BySide { nationalist, republican });
                meaning(&OUTCOMES, outcome)
                    .zip(losses)
                    .map(|(taken, losses)| Order::Fought(Fought { taken, losses }))
                    .ok_or(form)
            }
            ("end", [], ..) => Ok(Order::End),
            _ => Err(form),
        }
    }

    fn read_command(&self, text: &str) -> Result<(Side, CommandId), ParseOrderError> {
        let all = || {
            Side::BOTH.into_iter().flat_map(|side| self.commands(side).map(move |command| (side, command)))
        };
        let wanted = fold(text);
        let found = all().find(|&(side, command)| self.id(side, command) == text);
        found
            .or_else(|| all().find(|&(side, command)| fold(self.id(side, command)) == wanted))
            .ok_or_else(|| ParseOrderError::Command(excerpt(text)))
    }

    fn read_spot(&self, words: &[&str]) -> Result<Hex, ParseOrderError> {
        let (text, names) = (words.join(" "), self.map.places.iter().map(|place| &place.name));
        self.map
            .find(&text)
            .ok_or_else(|| ParseOrderError::Spot { text: excerpt(&text), nearest: nearest(&text, names) })
    }
}
