//! Checks a scenario's tracks and political events.

use super::check::Checker;
use super::events::{ChoiceDef, ConditionDef, EffectDef, EventDef, NEVER, OPEN, TrackDef};
use super::{DefinitionError, limits};
use crate::campaign::{
    Calendar, Choice, ChoiceId, Condition, Effect, EventId, Fixed, Kind, Lasting, PoliticalEvent, Politics,
    Roster, Track, TrackId, Units,
};
use crate::diagnostics::{Directory, Noun, ValueError, excerpt};
use crate::hex::Member;
use crate::names::fold;

/// The check of the politics, with the names that only they use.
struct PoliticsChecker<'a, 'b> {
    checker: &'b mut Checker<'a>,
    roster: &'b Roster,
    tracks: Directory<TrackId>,
    events: Directory<EventId>,
}

impl Checker<'_> {
    pub(super) fn politics(&mut self, roster: &Roster) -> Politics {
        let file = self.file;
        if !(self.errors.count("tracks", Noun::Track, file.tracks.len(), limits::TRACKS)
            & self.errors.count("events", Noun::Event, file.events.len(), limits::EVENTS))
        {
            return Politics::default();
        }
        let tracks =
            self.ids("tracks", Noun::Track, file.tracks.iter().map(|track| &track.id), TrackId::from_index);
        let events =
            self.ids("events", Noun::Event, file.events.iter().map(|event| &event.id), EventId::from_index);
        let mut it = PoliticsChecker { checker: self, roster, tracks, events };
        let in_force = it.list("in_force", &file.in_force, PoliticsChecker::lasting);
        let tracks = file
            .tracks
            .iter()
            .enumerate()
            .map(|(at, track)| it.track(&format!("tracks.{at}"), track))
            .collect();
        let events: Vec<_> = file
            .events
            .iter()
            .enumerate()
            .map(|(at, event)| it.event(&format!("events.{at}"), event))
            .collect();
        let Some(events) = events.into_iter().collect::<Option<Vec<_>>>() else { return Politics::default() };
        for index in unreachable(&events) {
            self.errors
                .add(format!("events.{index}.when"), DefinitionError::Circle(events[index].id.clone()));
        }
        Politics { tracks, events, in_force }
    }
}

/// The places of the events that could never come, since they wait for a circle of events.
fn unreachable(events: &[PoliticalEvent]) -> Vec<usize> {
    fn is_possible(condition: &Condition, waiting: &[usize]) -> bool {
        match condition {
            Condition::After(event) | Condition::Chose(event, _) => !waiting.contains(&event.index()),
            Condition::Any(others) => {
                others.is_empty() || others.iter().any(|other| is_possible(other, waiting))
            }
            Condition::Not(inner) if let Condition::Not(twice) = &**inner => is_possible(twice, waiting),
            _ => true,
        }
    }
    let mut waiting: Vec<usize> = (0..events.len()).collect();
    while let Some(at) =
        waiting.iter().position(|&at| events[at].when.iter().all(|it| is_possible(it, &waiting)))
    {
        waiting.remove(at);
    }
    waiting
}

impl PoliticsChecker<'_, '_> {
    /// The sound entries of a list of effects or conditions.
    fn list<D, T>(&mut self, at: &str, all: &[D], read: impl Fn(&mut Self, &str, &D) -> Option<T>) -> Vec<T> {
        if self.checker.errors.is_full()
            || !self.checker.errors.count(at, Noun::Entry, all.len(), limits::CLAUSES)
        {
            return Vec::new();
        }
        all.iter().enumerate().filter_map(|(index, one)| read(self, &format!("{at}.{index}"), one)).collect()
    }

    fn track(&mut self, at: &str, track: &TrackDef) -> Track {
        let errors = &mut *self.checker.errors;
        errors.label(&format!("{at}.name"), &track.name, limits::NAME);
        errors.range(&format!("{at}.most"), track.most, 1..=limits::TRACK_POINTS);
        errors.range(&format!("{at}.start"), track.start, 0..=track.most.into());
        let each_point = self.list(&format!("{at}.each_point"), &track.each_point, Self::lasting);
        Track {
            id: fold(&track.id),
            name: track.name.clone(),
            start: track.start,
            most: track.most,
            each_point,
        }
    }

    fn event(&mut self, at: &str, event: &EventDef) -> Option<PoliticalEvent> {
        let field = |name: &str| format!("{at}.{name}");
        let errors = &mut *self.checker.errors;
        errors.label(&field("title"), &event.title, limits::NAME);
        errors.label(&field("text"), &event.text, limits::PROSE);
        event.history.iter().for_each(|history| errors.label(&field("history"), history, limits::PROSE));
        let sources = self.list(&field("sources"), &event.sources, |it, at, source| {
            it.checker.errors.text(at, source, limits::PROSE).then(|| source.clone())
        });
        let when = self.list(&field("when"), &event.when, Self::condition);
        let effects = self.list(&field("effects"), &event.effects, Self::effect);
        let (choices, fixed) = self.choices(at, event)?;
        Some(PoliticalEvent {
            id: fold(&event.id),
            side: event.side,
            turns: self.turns(at, event)?,
            when,
            title: event.title.clone(),
            text: event.text.clone(),
            history: event.history.clone().unwrap_or_default(),
            sources,
            effects,
            choices,
            fixed,
        })
    }

    /// Turns past the calendar's end are harmless, and let a game be shortened by its last turn alone.
    fn turns(&mut self, at: &str, event: &EventDef) -> Option<Calendar> {
        let (errors, at_until) = (&mut *self.checker.errors, format!("{at}.until"));
        let first = errors.turn(&format!("{at}.from"), &event.from);
        let until = event.until.as_ref().map(|until| errors.turn(&at_until, until));
        let (first, calendar) = (first?, self.checker.calendar?);
        let last = until.unwrap_or(Some(calendar.last.max(first)))?;
        errors.require(first <= last, &at_until, || ValueError::NotAscending(last.to_string()));
        errors.require(last >= calendar.first, &at_until, || DefinitionError::OutsideCalendar {
            turn: last,
            first: calendar.first,
            last: calendar.last,
        });
        Some(Calendar { first, last })
    }

    fn choices(&mut self, at: &str, event: &EventDef) -> Option<(Vec<Choice>, Fixed)> {
        let (at_choices, given) = (format!("{at}.choices"), &event.choices);
        let errors = &mut *self.checker.errors;
        (given.is_empty() || errors.range(&at_choices, given.len() as i64, 2..=limits::CHOICES as i64))
            .then_some(())?;
        let is_sure = given.is_empty() || given.iter().any(|choice| choice.needs.is_empty());
        errors.require(is_sure, &at_choices, || DefinitionError::NoSureChoice(excerpt(&event.id)));
        let fixed_to = |index| Fixed::To(ChoiceId::from_index(index));
        let mut ids =
            self.checker.ids(&at_choices, Noun::Choice, given.iter().map(|choice| &choice.id), fixed_to);
        for (word, fixed) in [(OPEN, Fixed::Open), (NEVER, Fixed::Never)] {
            ids.define(self.checker.errors, &at_choices, word, fixed);
        }
        let choices = self.list(&at_choices, given, |it, at, choice| Some(it.choice(at, choice)));
        Some((
            choices,
            ids.find(self.checker.errors, &format!("{at}.fixed"), event.fixed.as_deref().unwrap_or(OPEN))?,
        ))
    }

    fn choice(&mut self, at: &str, choice: &ChoiceDef) -> Choice {
        self.checker.errors.label(&format!("{at}.label"), &choice.label, limits::NAME);
        Choice {
            id: fold(&choice.id),
            label: choice.label.clone(),
            needs: self.list(&format!("{at}.needs"), &choice.needs, Self::condition),
            effects: self.list(&format!("{at}.effects"), &choice.effects, Self::effect),
            real: choice.real,
        }
    }

    fn units(&mut self, at: &str, ids: &[String]) -> Units {
        self.checker.errors.require(!ids.is_empty(), at, || ValueError::Empty);
        let kinds: Vec<Kind> = self.checker.kinds.find_all(self.checker.errors, at, ids);
        kinds.into_iter().fold(Units::EMPTY, |all, kind| all | self.roster.of_kind(kind))
    }

    fn condition(&mut self, at: &str, condition: &ConditionDef) -> Option<Condition> {
        let checker = &mut *self.checker;
        Some(match *condition {
            ConditionDef::Holds(side, ref hexes) => Condition::Holds(side, checker.some_hexes(at, hexes)),
            ConditionDef::Near(side, ref hex, within) => Condition::Near(side, checker.hex(at, hex)?, within),
            ConditionDef::Joined(ref one, ref other) => {
                let (one, other) = checker.hex(at, one).zip(checker.hex(at, other))?;
                Condition::Joined(one, other)
            }
            ConditionDef::After(ref event) => {
                Condition::After(self.events.find(checker.errors, at, event)?)
            }
            ConditionDef::Chose(ref event, ref choice) => {
                let event = self.events.find(checker.errors, at, event)?;
                let ids = checker.file.events[event.index()].choices.iter().map(|choice| choice.id.clone());
                let ids =
                    Directory::new(Noun::Choice, ids.zip((0..limits::CHOICES).map(ChoiceId::from_index)));
                Condition::Chose(event, ids.find(checker.errors, at, choice)?)
            }
            ConditionDef::WillAtMost(most) => Condition::WillAtMost(most),
            ConditionDef::AtLeast(ref track, least) => {
                Condition::AtLeast(self.tracks.find(checker.errors, at, track)?, least)
            }
            ConditionDef::AtMost(ref track, most) => {
                Condition::AtMost(self.tracks.find(checker.errors, at, track)?, most)
            }
            ConditionDef::OnMap(ref kinds) => Condition::OnMap(self.units(at, kinds)),
            ConditionDef::Not(ref other) => Condition::Not(Box::new(self.condition(at, other)?)),
            ConditionDef::Any(ref others) => {
                checker.errors.require(!others.is_empty(), at, || ValueError::Empty);
                Condition::Any(self.list(at, others, Self::condition))
            }
        })
    }

    fn effect(&mut self, at: &str, effect: &EffectDef) -> Option<Effect> {
        Some(match *effect {
            EffectDef::Will(by) => Effect::Will(by),
            EffectDef::Brps(side, by) => Effect::Brps(side, by),
            EffectDef::Track(ref track, by) => {
                Effect::Track(self.tracks.find(self.checker.errors, at, track)?, by)
            }
            EffectDef::Disband(ref kinds) => Effect::Disband(self.units(at, kinds)),
            EffectDef::For(turns, ref effect) => {
                self.checker.errors.range(at, turns, 1..=limits::TURNS as i64);
                Effect::Lasting(self.lasting(at, effect)?, Some(turns))
            }
            _ => Effect::Lasting(self.lasting(at, effect)?, None),
        })
    }

    fn lasting(&mut self, at: &str, effect: &EffectDef) -> Option<Lasting> {
        use EffectDef::*;
        Some(match *effect {
            Income(side, by) => Lasting::Income(side, by),
            Imports(side, ref hexes, by) => Lasting::Imports(side, self.checker.some_hexes(at, hexes), by),
            WillEachTurn(by) => Lasting::WillEachTurn(by),
            Hexes(side, by) => Lasting::Hexes(side, by),
            Attacks(side, by) => Lasting::Attacks(side, by),
            Shipping(side, by) => Lasting::Shipping(side, by),
            Defence(side, ref hexes, by) => {
                self.checker.errors.range(at, by, super::settings::MODIFIER);
                Lasting::Defence(side, self.checker.some_hexes(at, hexes), by)
            }
            Blockade(side, ref hexes) => Lasting::Blockade(side, self.checker.some_hexes(at, hexes)),
            Close(ref kinds) => Lasting::Close(self.units(at, kinds)),
            Open(ref kinds) => Lasting::Open(self.units(at, kinds)),
            Will(_) | Brps(..) | Track(..) | Disband(_) | For(..) => {
                self.checker.errors.add(at, DefinitionError::NotLasting);
                return None;
            }
        })
    }
}
