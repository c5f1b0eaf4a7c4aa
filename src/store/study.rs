//! A study's folder, and its `study.ron`, which says what is played so that parts can be matched.

mod folder;
mod resaved;
mod stored;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
pub use self::folder::StudyFolder;
pub use self::folder::StudyWriter;
pub use self::resaved::{BadRow, RowError, read_games};
pub use self::stored::StoredStudy;
use super::Storable;
use super::{FileError, FileKind, ReadError, Source, to_text};
use crate::ai::Level;
use crate::campaign::{Definition, Scenario, Snapshot};
use crate::dice::Seed;
use crate::names::Label;
use crate::side::BySide;
use crate::study::{Case, Design, Seeds, WhatIf, WhatIfError};

/// The files of a study's folder.
pub const STUDY: &str = "study.ron";
pub const GAMES: &str = "games.csv";
pub const REPORT: &str = "report.html";

#[derive(Clone, Debug)]
pub enum StudyError {
    File(FileError),
    /// Another program is writing to this folder.
    InUse(PathBuf),
    BadRow(PathBuf, BadRow),
    /// The table has these seeds, which are outside the manifest's range.
    ForeignSeeds(PathBuf, Seeds),
}

impl From<FileError> for StudyError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StudyFile {
    version: u32,
    first_seed: Seed,
    last_seed: Seed,
    seeds: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unfinished: bool,
    design: Conditions,
}

/// All that decides what war a seed gives. Studies under equal conditions can be merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Conditions {
    /// The release that played them, since its computer players may be unlike another's.
    frente: String,
    levels: BySide<Level>,
    against: Option<StoredWhatIf>,
    what_if: Option<StoredWhatIf>,
    start: Snapshot,
    definition: Definition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredWhatIf {
    id: String,
    name: Label,
    about: Label,
    set: Vec<(String, String)>,
}

impl Conditions {
    fn of(design: &Design) -> Self {
        let stored = |case: usize| {
            let WhatIf { id, name, about, set } = design.cases().get(case)?.what_if.clone()?;
            Some(StoredWhatIf { id, name, about, set })
        };
        Self {
            frente: env!("CARGO_PKG_VERSION").to_owned(),
            levels: design.levels,
            against: stored(0),
            what_if: stored(1),
            start: Snapshot::of(&design.origin.scenario, &design.origin.start),
            definition: design.origin.scenario.definition.clone(),
        }
    }

    fn design(&self, source: &Source) -> Result<Design, FileError> {
        let scenario = Scenario::define(source, "definition", self.definition.clone())?;
        let faulty = |at, problem| source.faults_at([(at, problem)]);
        let start = self
            .start
            .restore(&scenario)
            .map_err(|fault| faulty("design.start", ReadError::Snapshot(fault)))?;
        let [against, what_if] = [&self.against, &self.what_if].map(|stored| {
            stored.clone().map(|StoredWhatIf { id, name, about, set }| WhatIf { id, name, about, set })
        });
        let origin = Case::new(Arc::clone(&scenario), start);
        Design::new(origin, self.levels, against.as_ref(), what_if.as_ref()).map_err(|error| match error {
            WhatIfError::Setting(error) => faulty("design.what_if", ReadError::Setting(error)),
            WhatIfError::Position(fault) => faulty("design.start", ReadError::Snapshot(fault)),
        })
    }
}

/// A study as its `study.ron` describes it.
#[derive(Clone)]
pub struct Manifest {
    conditions: Conditions,
    pub design: Design,
    pub first: Seed,
    pub last: Seed,
    /// Fewer than from the first to the last, if merged parts left gaps.
    pub count: u64,
    /// The table may not have all these seeds yet.
    pub unfinished: bool,
}

impl Manifest {
    /// A study that this release plays, over `count` seeds from the first.
    pub fn new(design: Design, first: Seed, count: u64) -> Self {
        let last = Seed(first.0.saturating_add(count.saturating_sub(1)));
        Self { conditions: Conditions::of(&design), design, first, last, count, unfinished: false }
    }

    /// The same study, finished over other seeds.
    pub fn over(&self, seeds: &Seeds) -> Self {
        let [first, last] = [seeds.first(), seeds.last()].map(Option::unwrap_or_default);
        Self { first, last, count: seeds.count(), unfinished: false, ..self.clone() }
    }

    /// Every seed from the first to the last.
    pub fn range(&self) -> Seeds {
        (self.first.0..=self.last.0).into()
    }

    /// Whether a seed gives the same wars in both.
    pub fn is_same_study(&self, other: &Self) -> bool {
        // Reading a file puts its names in a normal form, which one from the command line may not be in.
        let as_read = |it: &Self| Source::new("", to_text(&it.conditions, 0)).map(|it| it.text().to_owned());
        self.conditions == other.conditions || as_read(self).is_ok_and(|text| as_read(other) == Ok(text))
    }

    pub fn to_text(&self) -> String {
        let (version, design) = (FileKind::Study.version(), self.conditions.clone());
        let Self { first: first_seed, last: last_seed, count: seeds, unfinished, .. } = *self;
        to_text(&StudyFile { version, first_seed, last_seed, seeds, unfinished, design }, 5)
    }
}

pub fn read_study(source: &Source) -> Result<Manifest, FileError> {
    source.read(FileKind::Study, |file: StudyFile| {
        let StudyFile { first_seed: first, last_seed: last, seeds: count, unfinished, design, .. } = file;
        Ok(Manifest { design: design.design(source)?, conditions: design, first, last, count, unfinished })
    })
}
