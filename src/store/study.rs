//! `study.ron`: what a study played, so that its parts can be matched and merged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::save::scenario;
use super::{FileError, FileKind, ReadError, Source, to_text};
use crate::ai::Level;
use crate::campaign::{Definition, Snapshot};
use crate::dice::Seed;
use crate::names::Label;
use crate::side::BySide;
use crate::study::{Case, Design, Seeds, WhatIf, WhatIfError};

/// The files of a study's folder.
pub const STUDY: &str = "study.ron";
pub const GAMES: &str = "games.csv";
pub const REPORT: &str = "report.html";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StudyFile {
    version: u32,
    first_seed: Seed,
    last_seed: Seed,
    seeds: u64,
    design: Plan,
}

/// All that decides what war a seed gives. Studies with equal plans can be merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The release that played them, since its computer players may be unlike another's.
    frente: String,
    levels: BySide<Level>,
    against: Option<Change>,
    what_if: Option<Change>,
    start: Snapshot,
    definition: Definition,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    id: String,
    name: Label,
    about: Label,
    set: Vec<(String, String)>,
}

impl Plan {
    pub fn of(design: &Design) -> Self {
        let change = |case: usize| {
            let WhatIf { id, name, about, set } = design.cases().get(case)?.what_if.clone()?;
            Some(Change { id, name, about, set })
        };
        Self {
            frente: env!("CARGO_PKG_VERSION").to_owned(),
            levels: design.levels,
            against: change(0),
            what_if: change(1),
            start: Snapshot::of(&design.origin.scenario, &design.origin.start),
            definition: design.origin.scenario.definition.clone(),
        }
    }

    pub fn to_text(&self, seeds: Seeds) -> String {
        let (version, design) = (FileKind::Study.version(), self.clone());
        let Seeds { first, last, count } = seeds;
        to_text(&StudyFile { version, first_seed: first, last_seed: last, seeds: count, design }, 5)
    }

    fn design(&self, source: &Source) -> Result<Design, FileError> {
        let scenario = scenario(source, self.definition.clone())?;
        let faulty = |at, problem| source.faults_at([(at, problem)]);
        let start = self
            .start
            .restore(&scenario)
            .map_err(|fault| faulty("design.start", ReadError::Snapshot(fault)))?;
        let [against, what_if] = [&self.against, &self.what_if].map(|change| {
            change.clone().map(|Change { id, name, about, set }| WhatIf { id, name, about, set })
        });
        let origin = Case::new(Arc::clone(&scenario), start);
        Design::new(origin, self.levels, against.as_ref(), what_if.as_ref()).map_err(|error| match error {
            WhatIfError::Setting(error) => faulty("design.what_if", ReadError::Setting(error)),
            WhatIfError::Position(fault) => faulty("design.start", ReadError::Snapshot(fault)),
        })
    }
}

/// A study as its folder describes it.
pub struct Manifest {
    pub plan: Plan,
    pub design: Design,
    pub seeds: Seeds,
}

pub fn read_study(source: &Source) -> Result<Manifest, FileError> {
    source.read(FileKind::Study, |file: StudyFile| {
        let seeds = Seeds { first: file.first_seed, last: file.last_seed, count: file.seeds };
        Ok(Manifest { design: file.design.design(source)?, plan: file.design, seeds })
    })
}
