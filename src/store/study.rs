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
use crate::study::{Case, Design, Given, Seeds, WhatIf, WhatIfError};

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
    #[serde(default, skip_serializing_if = "is_default")]
    unfinished: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    given: Given,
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
    /// Those of a ranking, which has neither of the two above.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    all_what_ifs: Vec<StoredWhatIf>,
    start: Snapshot,
    definition: Definition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredWhatIf {
    id: String,
    name: Label,
    about: Label,
    #[serde(default, skip_serializing_if = "is_default")]
    against: Option<String>,
    set: Vec<(String, String)>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl StoredWhatIf {
    fn of(case: &Case) -> Option<Self> {
        let WhatIf { id, name, about, against, set } = case.what_if.clone()?;
        Some(Self { id, name, about, against, set })
    }

    fn what_if(&self) -> WhatIf {
        let Self { id, name, about, against, set } = self.clone();
        WhatIf { id, name, about, against, set }
    }
}

impl Conditions {
    fn of(design: &Design) -> Self {
        let (pair, ranked) =
            design.cases().split_at(if design.is_ranking() { 0 } else { design.cases().len() });
        let stored = |case: usize| StoredWhatIf::of(pair.get(case)?);
        Self {
            frente: env!("CARGO_PKG_VERSION").to_owned(),
            levels: design.levels,
            against: stored(0),
            what_if: stored(1),
            all_what_ifs: ranked.iter().filter_map(StoredWhatIf::of).collect(),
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
        let [against, what_if] =
            [&self.against, &self.what_if].map(|it| it.as_ref().map(StoredWhatIf::what_if));
        let all: Vec<_> = self.all_what_ifs.iter().map(StoredWhatIf::what_if).collect();
        let origin = Case::new(Arc::clone(&scenario), start);
        let (design, at) = match all.is_empty() {
            true => (Design::new(origin, self.levels, against.as_ref(), what_if.as_ref()), "design.what_if"),
            false => (Design::ranking(origin, self.levels, &all), "design.all_what_ifs"),
        };
        design.map_err(|error| match error {
            WhatIfError::Setting(error) => faulty(at, ReadError::Setting(error)),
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
        let given = self.design.given.clone();
        to_text(&StudyFile { version, first_seed, last_seed, seeds, unfinished, given, design }, 5)
    }
}

pub fn read_study(source: &Source) -> Result<Manifest, FileError> {
    source.read(FileKind::Study, |file: StudyFile| {
        let StudyFile {
            first_seed: first,
            last_seed: last,
            seeds: count,
            unfinished,
            given,
            design: conditions,
            ..
        } = file;
        let mut design = conditions.design(source)?;
        design.given = given;
        Ok(Manifest { design, conditions, first, last, count, unfinished })
    })
}
