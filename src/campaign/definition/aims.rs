//! The commanders' aims in a scenario file.

use serde::{Deserialize, Serialize};

use super::check::Checker;
use super::error::DefinitionErrors;
use super::standard::STANDARD_FILE;
use super::{is_default, limits};
use crate::campaign::{Aim, Aims, Hexes};
use crate::diagnostics::{Directory, Form, Noun};
use crate::names::{Label, fold};
use crate::side::{BySide, Side};

/// The value of the setting `aims` that leaves the computer free.
pub const NO_AIMS: &str = "none";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AimsDef {
    pub id: String,
    pub name: Label,
    pub about: Label,
    /// Earlier aims, which these follow until their own first span for a side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub after: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nationalist: Vec<AimDef>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub republican: Vec<AimDef>,
    /// The commanders make the real choices in political events.
    #[serde(default, skip_serializing_if = "is_default")]
    pub real_choices: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AimDef {
    pub from: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub presses: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clings: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub defensive: bool,
}

impl Checker<'_> {
    /// Every set of aims, and the place of the one that is followed.
    pub(super) fn aims(&mut self) -> (Vec<Aims>, Option<usize>) {
        if self.file.follows.is_some() || self.file.aims != STANDARD_FILE.aims {
            return self.read_aims();
        }
        // The standard aims need not fit someone's own map or calendar until they are asked for.
        let others = std::mem::replace(self.errors, DefinitionErrors::new());
        let aims = self.read_aims();
        std::mem::replace(self.errors, others).finish(Some(aims)).unwrap_or_default()
    }

    fn read_aims(&mut self) -> (Vec<Aims>, Option<usize>) {
        let (file, mut all) = (self.file, Vec::<Aims>::new());
        let mut ids = Directory::new(Noun::Aims, [(NO_AIMS.to_owned(), None)]);
        if !self.errors.count("aims", Noun::Entry, file.aims.len(), limits::TABLE) {
            return (all, None);
        }
        for (index, given) in file.aims.iter().enumerate() {
            let at = |field: &str| format!("aims.{index}.{field}");
            let after = given.after.as_ref().and_then(|id| ids.find(self.errors, &at("after"), id)).flatten();
            let id = fold(&given.id);
            if self.errors.text(&at("id"), &given.id, limits::NAME) {
                self.errors.read(&at("id"), Form::Id, &given.id, (id == given.id).then_some(()));
            }
            ids.define(self.errors, &at("id"), &given.id, Some(index));
            self.errors.label(&at("name"), &given.name, limits::NAME);
            self.errors.label(&at("about"), &given.about, limits::PROSE);
            let spans = BySide::from_fn(|side| {
                let own = if side == Side::Nationalist { &given.nationalist } else { &given.republican };
                let own = self.spans(&at(&side.name().to_lowercase()), own);
                let earlier = after.iter().flat_map(|&base: &usize| all[base].spans[side].iter().copied());
                let until = own.first().map(|aim| aim.from);
                let spans = earlier.take_while(|aim| until.is_none_or(|turn| aim.from < turn)).chain(own);
                let cling = |clings: &mut Hexes, aim: Aim| {
                    *clings |= aim.clings;
                    Some(Aim { clings: *clings, ..aim })
                };
                spans.scan(Hexes::EMPTY, cling).collect()
            });
            let real_choices = given.real_choices || after.is_some_and(|base| all[base].real_choices);
            all.push(Aims { id, name: given.name.clone(), about: given.about.clone(), spans, real_choices });
        }
        let followed = file.follows.as_ref().and_then(|id| ids.find(self.errors, "follows", id)).flatten();
        (all, followed)
    }

    fn spans(&mut self, at: &str, spans: &[AimDef]) -> Vec<Aim> {
        if !self.errors.count(at, Noun::Turn, spans.len(), limits::TURNS) {
            return Vec::new();
        }
        let turns = self.ascending_turns(at, spans.iter().map(|span| &span.from));
        let read = |(index, (span, from)): (usize, (&AimDef, Option<_>))| {
            let presses = self.hexes.find_all(self.errors, &format!("{at}.{index}.presses"), &span.presses);
            let clings = self.hexes.find_all(self.errors, &format!("{at}.{index}.clings"), &span.clings);
            Some(Aim { from: from?, presses, clings, defensive: span.defensive })
        };
        spans.iter().zip(turns).enumerate().filter_map(read).collect()
    }
}
