//! Checks the force pools: kinds, blocs, and the rules of chapter 10 that name them.

use super::check::Checker;
use super::scenario::{ArmyDef, BlocDef, BrigadesDef, CollapseDef, KindDef, PromotionDef};
use super::{DefinitionError, limits};
use crate::campaign::{
    Arm, Army, Ban, Bloc, BlocRules, BrigadeRules, Building, Collapse, Formation, Hexes, Kind, Promotion,
    Roster, TetherRule, Turn, UnitKind, Units,
};
use crate::diagnostics::{Directory, Form, Noun, ValueError, excerpt};
use crate::hex::Member;
use crate::names::fold;
use crate::side::{BySide, Side};

impl Checker<'_> {
    /// Whether there are few enough blocs, kinds and counters to be numbered.
    pub(super) fn forces_fit(&mut self) -> bool {
        let kinds = &self.file.kinds;
        let counters = kinds.iter().map(KindDef::counters).sum();
        self.errors.count("blocs", Noun::Bloc, self.file.blocs.len(), limits::BLOCS)
            & self.errors.count("kinds", Noun::Kind, kinds.len(), limits::KINDS)
            & self.errors.count("kinds", Noun::Counter, counters, limits::COUNTERS)
            & self.errors.require(counters > 0, "kinds", || ValueError::Empty)
    }

    pub(super) fn bloc(&mut self, index: usize, bloc: &BlocDef) -> BlocRules {
        let at = format!("blocs.{index}");
        self.id(&format!("{at}.id"), &bloc.id);
        self.blocs.define(self.errors, &format!("{at}.id"), &bloc.id, Bloc::from_index(index));
        self.errors.label(&format!("{at}.name"), &bloc.name, limits::NAME);
        let tether = bloc.tether.as_ref().map(|tether| {
            let homes = self.some_hexes(&format!("{at}.tether.homes"), &tether.homes);
            let lifted_by =
                tether.lifted_by.as_ref().and_then(|hex| self.hex(&format!("{at}.tether.lifted_by"), hex));
            TetherRule::new(self.map, homes, tether.radius.into(), lifted_by)
        });
        let ban = bloc.ban.as_ref().and_then(|ban| {
            Some(Ban { city: self.hex(&format!("{at}.ban.city"), &ban.city)?, beside: ban.beside })
        });
        BlocRules { name: bloc.name.clone(), side: bloc.side, tether, ban }
    }

    pub(super) fn bloc_of(&mut self, at: &str, id: Option<&str>, side: Side) -> Option<Bloc> {
        let id = id?;
        let bloc = self.blocs.find(self.errors, at, id)?;
        self.errors.require(self.file.blocs[bloc.index()].side == side, at, || {
            DefinitionError::WrongSide(excerpt(id))
        });
        Some(bloc)
    }

    /// An id must be one word of an order.
    fn id(&mut self, at: &str, id: &str) {
        if self.errors.text(at, id, limits::NAME) {
            let id = id.trim();
            let word = id.starts_with(char::is_alphabetic)
                && id.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
            self.errors.read(at, Form::Id, id, word.then_some(()));
        }
    }

    /// The ids of the entries of a list, each with what its place stands for.
    pub(super) fn ids<'t, T: Copy>(
        &mut self,
        at: &str,
        noun: Noun,
        ids: impl Iterator<Item = &'t String>,
        value: impl Fn(usize) -> T,
    ) -> Directory<T> {
        let mut directory = Directory::new(noun, []);
        for (index, id) in ids.enumerate() {
            let at = format!("{at}.{index}.id");
            self.id(&at, id);
            directory.define(self.errors, &at, id, value(index));
        }
        directory
    }

    pub(super) fn armies(&mut self) -> Vec<Army> {
        let given = &self.file.armies;
        if !self.errors.count("armies", Noun::Army, given.len(), limits::ARMIES) {
            return Vec::new();
        }
        self.ids("armies", Noun::Army, given.iter().map(|army| &army.id), drop);
        let read = |(index, army): (usize, &ArmyDef)| {
            self.errors.label(&format!("armies.{index}.name"), &army.name, limits::NAME);
            let headquarters = self.hex(&format!("armies.{index}.headquarters"), &army.headquarters)?;
            Some(Army {
                id: fold(&army.id),
                name: army.name.clone(),
                side: army.side,
                headquarters,
                sector: Hexes::EMPTY,
            })
        };
        let mut armies: Vec<_> = given.iter().enumerate().filter_map(read).collect();
        Army::assign_sectors(&mut armies, self.map);
        armies
    }

    fn formations(&mut self, at: &str, kind: &KindDef) -> Vec<Formation> {
        if !self.errors.count(at, Noun::Entry, kind.formations.len(), kind.counters()) {
            return Vec::new();
        }
        for (index, formation) in kind.formations.iter().enumerate() {
            let at = |field: &str| format!("{at}.{index}.{field}");
            self.errors.label(&at("name"), &formation.name, limits::NAME);
            self.errors.text(&at("mark"), &formation.mark, limits::MARK);
            formation
                .commander
                .iter()
                .for_each(|name| _ = self.errors.text(&at("commander"), name, limits::NAME));
            formation
                .history
                .iter()
                .for_each(|history| self.errors.label(&at("history"), history, limits::PROSE));
        }
        kind.formations.clone()
    }

    pub(super) fn roster(&mut self, builds_at: BySide<Hexes>) -> Roster {
        let kinds = &self.file.kinds;
        self.kinds = self.ids("kinds", Noun::Kind, kinds.iter().map(|kind| &kind.id), Kind::from_index);
        let kinds = kinds
            .iter()
            .enumerate()
            .map(|(index, kind)| self.kind(&format!("kinds.{index}"), kind, builds_at[kind.side]));
        Roster::new(kinds.collect())
    }

    fn kind(&mut self, at: &str, kind: &KindDef, builds_at: Hexes) -> UnitKind {
        self.errors.label(&format!("{at}.name"), &kind.name, limits::NAME);
        self.errors.label(&format!("{at}.faction"), &kind.faction, limits::NAME);
        self.errors.range(&format!("{at}.factors"), kind.factors.0, 1..=limits::FACTORS);
        self.errors.range(&format!("{at}.movement"), kind.movement.0, 1..=limits::MOVEMENT);
        self.errors.range(&format!("{at}.training"), kind.training.0, 0..=limits::TRAINING);
        for field in kind.needless_fields() {
            self.errors.add(format!("{at}.{field}"), DefinitionError::NotForThisArm);
        }
        let colour =
            self.errors.read(&format!("{at}.colour"), Form::Colour, &kind.colour, colour(&kind.colour));
        UnitKind {
            id: excerpt(&kind.id),
            name: kind.name.clone(),
            faction: kind.faction.clone(),
            colour: colour.unwrap_or_default(),
            side: kind.side,
            arm: kind.arm,
            factors: kind.factors,
            movement: kind.movement,
            training: kind.training,
            quality: kind.quality,
            gun_tanks: kind.gun_tanks,
            building: self.building(at, kind, builds_at),
            promotion: kind.promotion.as_ref().and_then(|step| self.promotion(at, kind, step)),
            if_lost: kind.if_lost,
            bloc: self.bloc_of(&format!("{at}.bloc"), kind.bloc.as_deref(), kind.side),
            stacks_free: kind.stacks_free,
            recruits: kind.recruits,
            foreign: kind.foreign,
            arrivals: self.arrivals(at, kind),
            formations: self.formations(&format!("{at}.formations"), kind),
        }
    }

    fn building(&mut self, at: &str, kind: &KindDef, builds_at: Hexes) -> Option<Building> {
        let at_places = format!("{at}.built_at");
        let named: Hexes = self.hexes.find_all(self.errors, &at_places, &kind.built_at);
        let cost = kind.cost?;
        self.errors.range(&format!("{at}.cost"), cost.0, 0..=limits::BRPS);
        let places = if kind.built_at.is_empty() { builds_at } else { named };
        if kind.arm == Arm::Air {
            self.require_cities(&at_places, places);
        }
        Some(Building { cost, places })
    }

    fn promotion(&mut self, at: &str, kind: &KindDef, step: &PromotionDef) -> Option<Promotion> {
        let at = format!("{at}.promotion.to");
        let to = self.kinds.find(self.errors, &at, &step.to)?;
        let new = &self.file.kinds[to.index()];
        let fit =
            new.can_stand_for(kind) && matches!(new.arm, Arm::Infantry | Arm::Armor) && new.id != kind.id;
        self.errors.require(fit, &at, || DefinitionError::Unlike(excerpt(&step.to)));
        Some(Promotion { to, elite: step.elite })
    }

    /// When each counter arrives.
    fn arrivals(&mut self, at: &str, kind: &KindDef) -> Vec<Option<Turn>> {
        let turns =
            self.ascending_turns(&format!("{at}.arrivals"), kind.arrivals.iter().map(|(turn, _)| turn));
        // A counter with a faulty date is in play from the start, so that the set-up is not blamed as well.
        let turns = turns.into_iter().map(|turn| turn.or(self.calendar.map(|calendar| calendar.first)));
        let counts = kind.arrivals.iter().map(|&(_, count)| count);
        let batches = turns.zip(counts).chain([(None, kind.reserve)]);
        batches.flat_map(|(turn, count)| std::iter::repeat_n(turn, count.into())).collect()
    }

    /// The counters of some Republican kinds.
    fn republican_units(&mut self, at: &str, ids: &[String], roster: &Roster) -> Units {
        let kinds: Vec<Kind> = self.kinds.find_all(self.errors, at, ids);
        for kind in kinds.iter().map(|&kind| &roster[kind]) {
            self.errors
                .require(kind.side == Side::Republican, at, || DefinitionError::WrongSide(kind.id.clone()));
        }
        kinds.into_iter().flat_map(|kind| roster.of_kind(kind).iter()).collect()
    }

    fn require_also_in(&mut self, at: &str, missing: Units, list: &'static str, roster: &Roster) {
        if let Some(unit) = missing.first() {
            self.errors.add(at, DefinitionError::NotAlsoIn { text: roster.kind_of(unit).id.clone(), list });
        }
    }

    pub(super) fn collapse(&mut self, rule: &CollapseDef, roster: &Roster) -> Option<Collapse> {
        let city = self.hex("collapse.city", &rule.city);
        let lost = self.republican_units("collapse.lost", &rule.lost, roster);
        let veterans = self.republican_units("collapse.veterans", &rule.veterans, roster);
        self.require_also_in("collapse.veterans", veterans - lost, "lost", roster);
        let at = "collapse.partisans";
        let partisans = self.kinds.find(self.errors, at, &rule.partisans)?;
        let (kind, counters) = (&self.file.kinds[partisans.index()], roster.of_kind(partisans));
        let fit = kind.arm == Arm::Partisan && kind.side == Side::Republican && !counters.meets(lost);
        if self.errors.require(fit, at, || DefinitionError::NotPartisans(excerpt(&rule.partisans))) {
            let alike =
                veterans.iter().all(|unit| kind.can_stand_for(&self.file.kinds[roster[unit].kind.index()]));
            self.errors.require(alike, at, || DefinitionError::Unlike(excerpt(&rule.partisans)));
            let (partisans, veterans) = (counters.len(), veterans.len());
            self.errors.require(partisans >= veterans, at, || DefinitionError::TooFewPartisans {
                partisans,
                veterans,
            });
        }
        Some(Collapse { city: city?, lost, veterans, partisans })
    }

    pub(super) fn brigades(&mut self, rule: &BrigadesDef, roster: &Roster) -> BrigadeRules {
        let counted = self.republican_units("brigades.counted", &rule.counted, roster);
        let brigades = self.republican_units("brigades.withdrawn", &rule.withdrawn, roster);
        self.require_also_in("brigades.withdrawn", brigades - counted, "counted", roster);
        BrigadeRules { counted, brigades, limit: rule.limit }
    }
}

impl KindDef {
    /// The counters that arrive at some time.
    pub(super) fn arriving(&self) -> usize {
        self.arrivals.iter().map(|&(_, count)| usize::from(count)).sum()
    }

    fn counters(&self) -> usize {
        self.arriving() + usize::from(self.reserve)
    }

    /// Whether a counter of this kind can replace one of the other without breaking a rule of stacking.
    fn can_stand_for(&self, other: &Self) -> bool {
        let traits =
            |kind: &Self| (kind.side, kind.arm == Arm::Air, kind.stacks_free, kind.bloc.as_deref().map(fold));
        traits(self) == traits(other)
    }

    /// The fields that are given, though the rules would never read them for this type of unit.
    fn needless_fields(&self) -> impl Iterator<Item = &'static str> {
        let line = matches!(self.arm, Arm::Infantry | Arm::Armor);
        let air = self.arm == Arm::Air;
        let fields = [
            ("cost", self.cost.is_some() && !line && !air),
            ("promotion", self.promotion.is_some() && !line),
            ("bloc", self.bloc.is_some() && air),
            ("stacks_free", self.stacks_free && air),
            ("arrivals", !self.arrivals.is_empty() && self.arm == Arm::Partisan),
        ];
        fields.into_iter().filter_map(|(field, needless)| needless.then_some(field))
    }
}

fn colour(text: &str) -> Option<[u8; 3]> {
    let digits = text.trim().strip_prefix('#')?;
    let sound = digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit());
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok().filter(|_| sound)?.to_be_bytes();
    Some([red, green, blue])
}
