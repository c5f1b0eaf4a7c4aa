//! A saved game: the scenario it is played with, a snapshot, and the log of orders and dice.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FileDiagnostic, FileError, FileKind, LARGEST, Library, ReadError, Source, log, to_text};
use crate::ai::Level;
use crate::battle::{Engagement, SavedEngagement};
use crate::campaign::{Brps, Definition, Game, Scenario, Snapshot, State, Turn, Victory};
use crate::dice::{Dice, Seed};
use crate::side::{BySide, Side};

/// A war, and all that the table needs to go on with it.
#[derive(Clone, Debug)]
pub struct Save {
    pub game: Game,
    pub terms: Terms,
    /// The battle that is being fought for the die that the game awaits.
    pub battle: Option<Engagement>,
}

/// Who plays, and on what terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub players: BySide<Player>,
    pub handicap: Option<Handicap>,
    /// Set in a return match: how the war with the sides the other way round ended.
    pub first_leg: Option<FirstLeg>,
    /// The step that the guided first turn has reached, while it lasts.
    pub tutorial: Option<u16>,
}

impl Terms {
    /// Which sides the computer plays.
    pub fn computer(&self) -> BySide<bool> {
        BySide::from_fn(|side| self.players[side] != Player::Human)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

/// Extra BRPs a turn. The scenario's income already includes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub side: Side,
    pub brp: Brps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstLeg {
    pub result: Victory,
    /// The turn in which the Republic surrendered, if it did.
    pub surrender: Option<Turn>,
}

/// What a reader wants first stands first, and the bulk last.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    /// The version of the format.
    frente_save: u32,
    seed: Seed,
    dice_rolled: u64,
    #[serde(default)]
    terms: Terms,
    snapshot: Snapshot,
    start: Snapshot,
    log: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    battle: Option<SavedEngagement>,
    definition: Definition,
}

impl Save {
    /// A game between two people, on even terms.
    pub fn new(game: Game) -> Self {
        Self { game, terms: Terms::default(), battle: None }
    }

    pub fn to_text(&self) -> String {
        let (game, scenario) = (&self.game, self.game.scenario());
        let file = SaveFile {
            frente_save: FileKind::Save.version(),
            seed: game.dice().seed(),
            dice_rolled: game.dice().rolled(),
            terms: self.terms,
            snapshot: Snapshot::of(scenario, game.state()),
            start: Snapshot::of(scenario, game.start()),
            log: game.log().iter().map(|entry| log::write(scenario, entry)).collect(),
            // A battle whose die has been rolled some other way is over.
            battle: self
                .battle
                .as_ref()
                .filter(|it| Engagement::is_open(game, it.chooser))
                .map(Engagement::save),
            definition: scenario.definition.clone(),
        };
        to_text(&file, 4)
    }

    /// Opens a save at its snapshot. Whether its log leads there is for [`audit`](super::audit) to say.
    pub fn read(source: &Source) -> Result<Self, FileError> {
        source.read(FileKind::Save, |file: SaveFile| file.open(source)).map_err(|mut error| {
            use ReadError::{Empty, Foreign, Newer, Truncated, WrongKind};
            if !matches!(error.cause(), Some(Empty | Foreign | Newer { .. } | Truncated | WrongKind { .. })) {
                error.0.insert(
                    0,
                    FileDiagnostic { file: source.name().to_owned(), line: None, cause: ReadError::Damaged },
                );
            }
            error
        })
    }
}

impl SaveFile {
    fn open(self, source: &Source) -> Result<Save, FileError> {
        let scenario = scenario(source, self.definition)?;
        let restore = |at, snapshot: &Snapshot| -> Result<State, FileError> {
            snapshot.restore(&scenario).map_err(|fault| source.faults_at([(at, ReadError::Snapshot(fault))]))
        };
        let (state, start) = (restore("snapshot", &self.snapshot)?, restore("start", &self.start)?);
        // A line that is no order is left out: the audit then finds that the log does not lead to the snapshot.
        let log = log::read(&scenario, &self.log);
        let game = Game::resume(scenario, start, state, Dice::resume(self.seed, self.dice_rolled), log);
        let battle = self.battle.map(|saved| Engagement::restore(&saved, &game)).transpose();
        let battle = battle.map_err(|damage| super::battle::damaged(source, "battle.snapshot", damage))?;
        Ok(Save { game, terms: self.terms, battle })
    }
}

pub(super) fn scenario(source: &Source, definition: Definition) -> Result<Arc<Scenario>, FileError> {
    definition
        .check()
        .map(Arc::new)
        .map_err(|errors| source.locate(errors.under("definition"), ReadError::Campaign))
}

impl Library {
    /// The save at a path.
    pub fn load(&self, path: &Path) -> Result<Save, FileError> {
        Save::read(&self.read(path)?)
    }

    /// Replaces a save whole, or leaves it as it was.
    pub fn save(&self, path: &Path, save: &Save) -> Result<(), FileError> {
        let text = save.to_text();
        // A save that could not be read back must not take a good one's place.
        if text.len() > LARGEST {
            return Err(FileError::new(path.display(), ReadError::TooLarge));
        }
        self.write(path, text)
    }
}

/// What can be wrong with a save alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {}
