//! Options and figures by name: what `--set` and the what-ifs change, and the range that each may take.

use std::fmt;
use std::ops::RangeInclusive;

use super::error::DefinitionErrors;
use super::events::{NEVER, OPEN};
use super::scenario::KindDef;
use super::{Definition, NO_AIMS, ScenarioDef, limits};
use crate::campaign::{Brps, Factors, Options, Points, Scenario, Training, Turn};
use crate::diagnostics::{Noun, excerpt};
use crate::names::{fold, nearest};

/// Something that can be set by name, and its present value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Number(i64, RangeInclusive<i64>),
    /// `None` is written `never`.
    Turn(Option<Turn>),
    /// One of some names.
    Choice(String, Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(f),
            Self::Number(number, _) => number.fmt(f),
            Self::Turn(Some(turn)) => turn.fmt(f),
            Self::Turn(None) => f.write_str("never"),
            Self::Choice(chosen, _) => f.write_str(chosen),
        }
    }
}

impl Value {
    /// Another value of the same sort.
    fn read(&self, text: &str) -> Option<Self> {
        match (self, fold(text).as_str()) {
            (Self::Switch(_), "true" | "on" | "yes" | "1") => Some(Self::Switch(true)),
            (Self::Switch(_), "false" | "off" | "no" | "0") => Some(Self::Switch(false)),
            (Self::Switch(_), _) => None,
            (Self::Number(_, range), _) => {
                let number = text.trim().parse().ok().filter(|number| range.contains(number))?;
                Some(Self::Number(number, range.clone()))
            }
            (Self::Turn(_), "never") => Some(Self::Turn(None)),
            (Self::Turn(_), _) => text.parse().ok().map(|turn| Self::Turn(Some(turn))),
            (Self::Choice(_, names), name) => {
                names.iter().any(|known| known == name).then(|| Self::Choice(name.to_owned(), names.clone()))
            }
        }
    }
}

/// Why a scenario could not be varied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingError {
    Unknown {
        name: String,
        nearest: Option<String>,
    },
    /// The text is not a value of the sort that the setting now has.
    BadValue {
        setting: Setting,
        text: String,
    },
    /// Each value is in range, but the scenario does not hold together with them.
    Unsound(DefinitionErrors),
}

/// A field that holds a whole number.
trait Figure {
    fn get(&self) -> i64;
    /// Takes a number within the field's range.
    fn put(&mut self, number: i64);
}

macro_rules! figures {
    ($($type:ty $(: $field:tt)?),+) => {$(
        impl Figure for $type {
            fn get(&self) -> i64 {
                (*self)$(.$field)?.into()
            }

            fn put(&mut self, number: i64) {
                (*self)$(.$field)? = number.try_into().unwrap_or_default();
            }
        }
    )+};
}
figures!(u8, i8, Brps: 0, Factors: 0, Points: 0, Training: 0);

/// A field of a scenario file.
enum Field<'a> {
    Switch(&'a mut bool),
    Number(&'a mut dyn Figure, RangeInclusive<i64>),
    Turn(&'a mut Option<String>),
    /// One of some names, of which the first is left unwritten.
    Choice(&'a mut Option<String>, Vec<String>),
}

struct Lever<'a> {
    name: String,
    /// Where it stands in the file.
    at: &'static str,
    field: Field<'a>,
}

impl Lever<'_> {
    fn setting(&self) -> Setting {
        let value = match &self.field {
            Field::Switch(on) => Value::Switch(**on),
            Field::Number(figure, range) => Value::Number(figure.get(), range.clone()),
            Field::Turn(turn) => Value::Turn(turn.as_ref().and_then(|turn| turn.parse().ok())),
            Field::Choice(id, all) => Value::Choice(
                id.as_ref().or(all.first()).map_or_else(String::new, |id| fold(id)),
                all.clone(),
            ),
        };
        Setting { name: self.name.clone(), value }
    }

    fn put(self, value: &Value) {
        match (self.field, value) {
            (Field::Switch(on), Value::Switch(new)) => *on = *new,
            (Field::Number(figure, _), Value::Number(new, _)) => figure.put(*new),
            (Field::Turn(turn), Value::Turn(new)) => *turn = new.map(|turn| turn.to_string()),
            (Field::Choice(id, all), Value::Choice(new, _)) => {
                *id = Some(new.clone()).filter(|id| Some(id) != all.first())
            }
            _ => {}
        }
    }
}

/// Lists fields of a file. One with no name of its own goes by the last two steps of its path.
macro_rules! levers {
    ($file:ident: $($($name:literal)? $($step:ident).+ $(in $range:expr)?,)+) => {
        vec![$({
            let at = concat!($(".", stringify!($step)),+).trim_start_matches('.');
            let field = &mut $file$(.$step)+;
            Lever { name: levers!(@name at $($name)?), at, field: levers!(@field field $($range)?) }
        }),+]
    };
    (@name $at:ident) => { fold($at.trim_start_matches("figures.").trim_start_matches("options.")) };
    (@name $at:ident $name:literal) => { $name.to_owned() };
    (@field $field:ident) => { Field::Switch($field) };
    (@field $field:ident $range:expr) => { Field::Number($field, $range) };
}

pub(super) const MODIFIER: RangeInclusive<i64> = -6..=6;
const BRPS: RangeInclusive<i64> = 0..=limits::BRPS;
const POINTS: RangeInclusive<i64> = 0..=limits::MOVEMENT;
const TRAINING: RangeInclusive<i64> = 0..=limits::TRAINING;
const WINTER: RangeInclusive<i64> = 0..=20;
const COUNT: RangeInclusive<i64> = 0..=99;

/// The scenario's own levers, and the kinds, which have theirs.
fn levers(file: &mut ScenarioDef) -> (Vec<Lever<'_>>, &mut [KindDef]) {
    let mut levers = levers! { file:
        options.settled_fronts,
        options.lifelines,
        options.will,
        options.cities_hold,
        options.falangist_required,
        options.slow_advance,
        options.combined_attrition,
        options.exhaustion,
        options.fortification_dm in 0..=6,
        "nationalist-brp" sides.nationalist.income in BRPS,
        "republican-brp" sides.republican.income in BRPS,
        "nationalist-carry-over" sides.nationalist.carry_over in BRPS,
        "republican-carry-over" sides.republican.carry_over in BRPS,
        "nationalist-offensive-cost" sides.nationalist.offensive_cost in 0..=10,
        "republican-offensive-cost" sides.republican.offensive_cost in 0..=10,
        "nationalist-bombardment" sides.nationalist.bombardment in COUNT,
        "republican-bombardment" sides.republican.bombardment in COUNT,
        "winter-level" weather.winter_level in WINTER,
        victory.give_up_ratio in 1..=99,
        figures.stacking.ground_units in 1..=6,
        figures.stacking.free_units in 1..=6,
        figures.stacking.air_factors in 1..=40,
        figures.movement.clear in 1..=limits::MOVEMENT,
        figures.movement.mountain in 1..=limits::MOVEMENT,
        figures.movement.leaving_zone in POINTS,
        figures.movement.slow_advance in POINTS,
        figures.movement.overrun in POINTS,
        figures.movement.overrun_odds in 1..=99,
        figures.movement.overrun_mishap in 0..=6,
        figures.movement.armor_training in TRAINING,
        figures.movement.mountain_breakthrough in POINTS,
        figures.attack.full_offensive in 1..=999,
        figures.attack.untrained in MODIFIER,
        figures.attack.second_round_training in TRAINING,
        figures.attack.second_round in MODIFIER,
        figures.attack.invasion_factors in COUNT,
        figures.attack.attrition in MODIFIER,
        figures.defence.base in 1..=6,
        figures.defence.mountain in MODIFIER,
        figures.defence.river in MODIFIER,
        figures.defence.invasion in MODIFIER,
        figures.defence.replacement in MODIFIER,
        figures.defence.isolated in MODIFIER,
        figures.defence.exploitation in MODIFIER,
        figures.defence.deep_winter in MODIFIER,
        figures.defence.exhaustion in MODIFIER,
        figures.air.staging in COUNT,
        figures.air.airlift in COUNT,
        figures.air.support in 0..=10,
        figures.winter.stops_armor in WINTER,
        figures.winter.caps_offensives in WINTER,
        figures.winter.offensive_cap in 0..=999,
        figures.winter.stops_offensives in WINTER,
        figures.winter.weakens_infantry in WINTER,
        figures.logistics.promotion in BRPS,
        figures.logistics.partisan in BRPS,
        figures.logistics.rail_units in COUNT,
        figures.logistics.naval_factors in COUNT,
        figures.fronts.opening_turns in COUNT,
        figures.fronts.hexes in 1..=99,
        figures.fronts.attacks in 1..=99,
        figures.fronts.lines,
        figures.will.start in 1..=250,
        figures.will.shaken in 0..=250,
        figures.will.season in COUNT,
        figures.will.city_lost in COUNT,
        figures.will.split in COUNT,
        figures.will.aid_factors in 1..=99,
        figures.will.unaided in COUNT,
        figures.will.offensive in COUNT,
        figures.will.offensive_factors in 1..=99,
        figures.defence.lifeline in MODIFIER,
        figures.defence.blockade in MODIFIER,
    };
    let mut add = |name: &str, at, field| levers.push(Lever { name: name.to_owned(), at, field });
    let ids = [NO_AIMS].into_iter().chain(file.aims.iter().map(|aims| aims.id.as_str()));
    add(Definition::AIMS, "follows", Field::Choice(&mut file.follows, ids.map(fold).collect()));
    add("blocs-split", "blocs_split", Field::Turn(&mut file.blocs_split));
    if let Some(rule) = &mut file.brigades {
        add("brigade-limit", "brigades.limit", Field::Number(&mut rule.limit, 0..=999));
    }
    if let Some(rule) = &mut file.exhaustion {
        add("exhaustion-cities", "exhaustion.cities", Field::Number(&mut rule.cities, COUNT));
    }
    for track in &mut file.tracks {
        add(
            &format!("{}.start", fold(&track.id)),
            "tracks",
            Field::Number(&mut track.start, 0..=limits::TRACK_POINTS),
        );
    }
    for event in &mut file.events {
        let ids = [OPEN, NEVER].into_iter().chain(event.choices.iter().map(|choice| choice.id.as_str()));
        add(
            &format!("{}.event", fold(&event.id)),
            "events",
            Field::Choice(&mut event.fixed, ids.map(fold).collect()),
        );
    }
    (levers, &mut file.kinds)
}

/// Every lever but the kinds' counts of counters, which are not single fields.
fn all_levers(file: &mut ScenarioDef) -> Vec<Lever<'_>> {
    let (mut all, kinds) = levers(file);
    for kind in kinds {
        let id = fold(&kind.id);
        let mut add = |at, field| all.push(Lever { name: format!("{id}.{at}"), at, field });
        add("factors", Field::Number(&mut kind.factors, 1..=limits::FACTORS));
        add("movement", Field::Number(&mut kind.movement, 1..=limits::MOVEMENT));
        add("training", Field::Number(&mut kind.training, TRAINING));
        if let Some(cost) = &mut kind.cost {
            add("cost", Field::Number(cost, BRPS));
        }
    }
    all
}

pub(super) fn check_ranges(file: &ScenarioDef, errors: &mut DefinitionErrors) {
    for lever in levers(&mut file.clone()).0 {
        if let Field::Number(figure, range) = lever.field {
            errors.range(lever.at, figure.get(), range);
        }
    }
    let (at, levels) = ("figures.winter.slows_exploitation", &file.figures.winter.slows_exploitation);
    if errors.count(at, Noun::Entry, levels.len(), limits::TABLE) {
        for &level in levels {
            errors.range(at, level, WINTER);
        }
    }
}

/// How many of a kind's counters come into play.
fn counters(kind: &KindDef) -> Option<Setting> {
    let arriving = i64::try_from(kind.arriving()).ok()?;
    let value = Value::Number(arriving, 0..=limits::COUNTERS as i64);
    (!kind.arrivals.is_empty()).then(|| Setting { name: format!("{}.counters", fold(&kind.id)), value })
}

impl Definition {
    /// The setting that turns every option off at once.
    pub const CLASSIC: &str = "classic";
    /// The setting that names the aims which the computer follows.
    pub const AIMS: &str = "aims";

    /// Everything that [`Definition::set`] can change.
    pub fn settings(&self) -> Vec<Setting> {
        let classic = Value::Switch(self.scenario.options == Options::CLASSIC);
        let mut settings = vec![Setting { name: Self::CLASSIC.to_owned(), value: classic }];
        settings.extend(all_levers(&mut self.scenario.clone()).iter().map(Lever::setting));
        settings.extend(self.scenario.kinds.iter().filter_map(counters));
        settings
    }

    /// Changes an option or a figure. The result still has to be [checked](Self::check).
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), SettingError> {
        let (settings, folded) = (self.settings(), fold(name));
        let Some(setting) = settings.iter().find(|setting| setting.name == folded) else {
            let nearest = nearest(name, settings.iter().map(|setting| &setting.name));
            return Err(SettingError::Unknown { name: excerpt(name), nearest });
        };
        let bad_value = || SettingError::BadValue { setting: setting.clone(), text: excerpt(text) };
        let value = setting.value.read(text).ok_or_else(bad_value)?;
        match (folded.strip_suffix(".counters"), &value) {
            (Some(id), &Value::Number(count, _)) => {
                self.set_counters(id, count.try_into().unwrap_or(u8::MAX))
            }
            (_, Value::Switch(true)) if folded == Self::CLASSIC => self.scenario.options = Options::CLASSIC,
            (_, Value::Switch(false))
                if folded == Self::CLASSIC && self.scenario.options == Options::CLASSIC =>
            {
                self.scenario.options = Scenario::standard().options
            }
            _ => {
                let lever = all_levers(&mut self.scenario).into_iter().find(|lever| lever.name == folded);
                lever.into_iter().for_each(|lever| lever.put(&value));
            }
        }
        Ok(())
    }

    /// Gives the standard war's aims to a copy of it that has none.
    fn borrow_aims(&mut self) {
        let standard = &Scenario::standard().definition;
        let is_copy = self.map == standard.map && self.scenario.first_turn == standard.scenario.first_turn;
        if is_copy && self.scenario.aims.is_empty() {
            self.scenario.aims.clone_from(&standard.scenario.aims);
        }
    }

    /// Withholds a kind's latest counters, from the set-up too, or sends more with the last batch.
    fn set_counters(&mut self, id: &str, count: u8) {
        let ScenarioDef { kinds, setup, .. } = &mut self.scenario;
        let Some(kind) = kinds.iter_mut().find(|kind| fold(&kind.id) == id) else { return };
        // Withheld counters keep their numbers, so that positions which name them can still be read.
        let printed = kind.arriving() + usize::from(kind.reserve);
        kind.reserve = u8::try_from(printed).unwrap_or(u8::MAX).saturating_sub(count);
        let mut left = count;
        for (_, batch) in &mut kind.arrivals {
            *batch = left.min(*batch);
            left -= *batch;
        }
        kind.arrivals.last_mut().into_iter().for_each(|(_, batch)| *batch += left);
        let withheld = |unit: &str| {
            let number = fold(unit).strip_prefix(id)?.strip_prefix('.')?.parse::<u8>().ok()?;
            Some(number > count)
        };
        setup.units.retain(|(unit, _)| withheld(unit) != Some(true));
    }
}

impl Scenario {
    /// This scenario with some options or figures changed, in order, each by its name and the text of its value.
    pub(crate) fn with<N: AsRef<str>, V: AsRef<str>>(
        &self,
        settings: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self, SettingError> {
        let mut definition = self.definition.clone();
        for (name, value) in settings {
            if fold(name.as_ref()) == Definition::AIMS {
                definition.borrow_aims();
            }
            definition.set(name.as_ref(), value.as_ref())?;
        }
        definition.check().map_err(SettingError::Unsound)
    }
}
