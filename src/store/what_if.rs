//! What-if files, and the lists of what-ifs and later starts that menus offer.

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use super::{FileError, FileKind, Library, ReadError, Source, read_position, read_start};
use crate::campaign::{DefinitionErrors, Scenario, SettingError, limits};
use crate::diagnostics::{Diagnostics, Noun, ValueError};
use crate::names::{Label, fold};
use crate::study::{Case, WhatIf};

/// Settings in one what-if.
const SETTINGS: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WhatIfFile {
    version: u32,
    name: Label,
    #[serde(default)]
    about: Option<Label>,
    #[serde(default)]
    against: Option<String>,
    set: Vec<(String, Figure)>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number, true, false, or a text in quotes")]
enum Figure {
    Switch(bool),
    Number(i64),
    Text(String),
}

impl Figure {
    fn into_text(self) -> String {
        match self {
            Self::Switch(on) => on.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text,
        }
    }
}

/// A what-if that this scenario can take. Its baseline is not looked for.
pub fn read_what_if(source: &Source, scenario: &Scenario) -> Result<WhatIf, FileError> {
    source.read(FileKind::WhatIf, |file: WhatIfFile| {
        let mut errors = DefinitionErrors::new();
        errors.range("version", file.version, 1..=FileKind::WhatIf.version().into());
        errors.label("name", &file.name, limits::NAME);
        file.about.iter().for_each(|about| errors.label("about", about, limits::PROSE));
        file.against.iter().for_each(|id| _ = errors.text("against", id, limits::NAME));
        errors.require(!file.set.is_empty(), "set", || ValueError::Empty);
        errors.count("set", Noun::Entry, file.set.len(), SETTINGS);
        let FileError(mut found) = source.locate(errors, ReadError::Campaign);

        let set: Vec<_> =
            file.set.into_iter().take(SETTINGS).map(|(name, value)| (name, value.into_text())).collect();
        let mut definition = scenario.definition.clone();
        let mut wrong: Diagnostics<_> = (set.iter().enumerate())
            .filter_map(|(index, (name, value))| {
                Some((format!("set.{index}"), definition.set(name, value).err()?))
            })
            .collect();
        if wrong.is_empty() {
            wrong.extend(definition.check().err().map(|errors| ("set", SettingError::Unsound(errors))));
        }
        found.extend(source.locate(wrong, ReadError::Setting).0);
        let id = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let what_if =
            WhatIf { id, name: file.name, about: file.about.unwrap_or_default(), against: file.against, set };
        if found.is_empty() { Ok(what_if) } else { Err(FileError(found)) }
    })
}

/// A position that a menu offers.
#[derive(Clone, Debug)]
pub struct LaterStart {
    /// The name of its file.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub id: String,
    pub name: Label,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub about: Label,
    pub case: Case,
}

/// The files of one kind that suit a scenario, and what is wrong with the user's others.
#[derive(Clone, Debug)]
pub struct Offer<T> {
    pub sound: Vec<T>,
    pub faulty: Vec<FileError>,
}

impl Library {
    /// A what-if, and the one that it names as its baseline: beside it, in the user's folder, or built in.
    pub fn what_if(
        &self,
        source: &Source,
        scenario: &Scenario,
    ) -> Result<(WhatIf, Option<WhatIf>), FileError> {
        let what_if = read_what_if(source, scenario)?;
        let Some(name) = &what_if.against else { return Ok((what_if, None)) };
        let beside = source.path().and_then(|path| {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            self.find_in(folder.unwrap_or(Path::new(".")), name)
        });
        let found = beside.map_or_else(|| self.named(FileKind::WhatIf, name), |path| self.read(&path));
        let faulty = |cause| source.faults_at([("against", cause)]);
        let found = found.map_err(|error| match error.cause() {
            Some(ReadError::NotFound { nearest }) => {
                faulty(ReadError::UnknownBaseline { name: name.clone(), nearest: nearest.clone() })
            }
            _ => error,
        })?;
        let baseline = read_what_if(&found, scenario)?;
        if fold(&baseline.id) == fold(&what_if.id) {
            return Err(faulty(ReadError::OwnBaseline));
        }
        Ok((WhatIf { against: Some(baseline.id.clone()), ..what_if }, Some(baseline)))
    }

    pub fn what_ifs(&self, scenario: &Scenario) -> Offer<WhatIf> {
        let suits = |source: &Source, other: &Scenario| self.what_if(source, other).is_ok();
        self.offer(FileKind::WhatIf, scenario, suits, |_, source| Ok(self.what_if(source, scenario)?.0))
    }

    pub fn later_starts(&self, scenario: &Arc<Scenario>) -> Offer<LaterStart> {
        let suits = |source: &Source, other: &Scenario| read_position(source, other).is_ok();
        self.offer(FileKind::Position, scenario, suits, |id, source| {
            let (position, state) = (read_position(source, scenario)?.0, read_start(source, scenario)?);
            Ok(LaterStart {
                id: id.to_owned(),
                name: position.name.unwrap_or_else(|| Label::plain(id)),
                about: position.about.unwrap_or_default(),
                case: Case::new(Arc::clone(scenario), state),
            })
        })
    }

    /// What a flag asks for on a scenario's map: the file `MAP-NAME` takes the place of `NAME`.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn find_for(
        &self,
        kind: FileKind,
        scenario: &Scenario,
        path_or_name: &Path,
    ) -> Result<Source, FileError> {
        let own = own_name(scenario, &path_or_name.to_string_lossy());
        let is_own = !self.exists(path_or_name) && self.names(kind).iter().any(|name| fold(name) == own);
        if is_own { self.named(kind, &own) } else { self.find(kind, path_or_name) }
    }

    fn offer<T>(
        &self,
        kind: FileKind,
        scenario: &Scenario,
        suits: impl Fn(&Source, &Scenario) -> bool,
        read: impl Fn(&str, &Source) -> Result<T, FileError>,
    ) -> Offer<T> {
        let mut offer = Offer { sound: Vec::new(), faulty: Vec::new() };
        let names = self.names(kind);
        let is_replaced = |name: &str| names.iter().any(|other| fold(other) == own_name(scenario, name));
        for name in names.iter().filter(|name| !is_replaced(name)) {
            let source = self.named(kind, name);
            // A built-in file that does not suit someone's own scenario is not theirs to mend, nor is one for another campaign.
            let is_for_another = |source: &Source| {
                source.path().is_none()
                    || Scenario::built_in().any(|other| {
                        other.definition.scenario.map != scenario.definition.scenario.map
                            && suits(source, &other)
                    })
            };
            match source.as_ref().map_err(FileError::clone).and_then(|source| read(name, source)) {
                Ok(item) => offer.sound.push(item),
                Err(_) if source.is_ok_and(|source| is_for_another(&source)) => {}
                Err(error) => offer.faulty.push(error),
            }
        }
        offer
    }
}

fn own_name(scenario: &Scenario, name: &str) -> String {
    fold(&format!("{}-{name}", scenario.definition.scenario.map))
}
