//! The study on the screen: what it has found so far, its workers, and its wars played again to be watched.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use crate::campaign::Game;
use crate::dice::Seed;
use crate::store::{
    GAMES, Manifest, Origin, REPORT, STUDY, StoredStudy, StudyError, StudyWriter, games_header, games_rows,
};
use crate::study::{Batch, Design, Findings, History, InOrder, Rerun, Trial};
use crate::text::{Language, Report, StudyWords};
use crate::ui::platform;
use crate::ui::shell::Shell;
use crate::ui::task::{Panicked, Slice, Task};

pub struct OpenStudy {
    /// Its seeds are those to play in all.
    pub manifest: Manifest,
    pub findings: Findings,
    pub history: Option<Arc<History>>,
    origin: Origin,
    /// In order of seed, from the first.
    pub trials: Vec<Trial>,
    /// How many of them the last export had.
    pub exported: u64,
    /// Why its wars are no longer being stored.
    pub write_error: Option<StudyError>,
    workers: Option<Workers>,
}

/// Dropping them stops the work.
struct Workers {
    tasks: Vec<Task<(), ()>>,
    inbox: Arc<Mutex<Inbox>>,
}

/// Where workers hand in trials. They store them too, since a screen that another covers gets no frames.
#[derive(Default)]
struct Inbox {
    order: InOrder<Trial>,
    writer: Option<StudyWriter>,
    write_error: Option<StudyError>,
    trials: Vec<Trial>,
}

impl Inbox {
    fn add(&mut self, number: u64, trial: Trial) {
        for trial in self.order.add(number, trial) {
            if let Some(Err(error)) = self.writer.as_mut().map(|writer| writer.add(&trial)) {
                (self.writer, self.write_error) = (None, Some(error));
            }
            self.trials.push(trial);
        }
    }
}

fn lock(inbox: &Mutex<Inbox>) -> MutexGuard<'_, Inbox> {
    inbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl OpenStudy {
    pub fn new(shell: &mut Shell, manifest: Manifest) -> Self {
        let design = &manifest.design;
        let (history, origin) =
            (shell.history(&design.origin.scenario), shell.library.origin(&design.origin, &design.given));
        let findings = Findings::new(design, history.as_deref());
        Self {
            manifest,
            findings,
            history,
            origin,
            trials: Vec::new(),
            exported: 0,
            write_error: None,
            workers: None,
        }
    }

    pub fn read(shell: &mut Shell, stored: &StoredStudy) -> Result<Self, StudyError> {
        let mut study = Self::new(shell, stored.manifest.clone());
        for trial in stored.trials() {
            study.add(trial?);
        }
        Ok(study)
    }

    pub fn design(&self) -> &Design {
        &self.manifest.design
    }

    pub fn words(&self, language: Language) -> StudyWords<'_> {
        StudyWords { language, design: self.design(), findings: &self.findings, origin: &self.origin }
    }

    pub fn report(&self, language: Language) -> Report<'_> {
        Report { words: self.words(language), history: self.history.as_deref() }
    }

    pub fn done(&self) -> u64 {
        self.trials.len() as u64
    }

    pub fn wanted(&self) -> u64 {
        self.manifest.range().count()
    }

    /// Whether playing another study would give all the wars of this one.
    pub fn leads_to(&self, next: &Manifest) -> bool {
        self.manifest.is_same_study(next) && next.range().starts_with(&self.findings.seeds)
    }

    /// Counts a trial, if it is of the next seed.
    pub fn add(&mut self, trial: Trial) {
        if trial.seed.0.checked_sub(self.done()) == Some(self.manifest.first.0) {
            self.findings.add(&trial);
            self.trials.push(trial);
        }
    }

    /// Sets a worker on each core to the seeds that are left. With nowhere to store them, it plays all the same.
    pub fn play(&mut self, writer: Result<StudyWriter, StudyError>) {
        let writer =
            writer.and_then(|mut it| self.trials.iter().try_for_each(|trial| it.add(trial)).map(|()| it));
        self.write_error = writer.as_ref().err().cloned();
        let inbox = Arc::new(Mutex::new(Inbox { writer: writer.ok(), ..Inbox::default() }));
        let (first, left) = (self.manifest.first.0.wrapping_add(self.done()), self.wanted() - self.done());
        let (next, design) = (Arc::new(AtomicU64::new(0)), Arc::new(self.design().clone()));
        let worker = |_| {
            let (next, inbox) = (Arc::clone(&next), Arc::clone(&inbox));
            let claim = move || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < left);
            let seeds = std::iter::from_fn(claim).map(move |number| Seed(first + number));
            let mut batch = Batch::new(Arc::clone(&design), seeds);
            Task::spawn(move || match batch.step(|trial| lock(&inbox).add(trial.seed.0 - first, trial)) {
                true => Slice::Working(()),
                false => Slice::Done(()),
            })
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.workers = Some(Workers { tasks: (0..cores).map(worker).collect(), inbox });
    }

    /// Frees the study's folder. A war that is under way is played again if the study goes on.
    pub fn stop(&mut self) {
        if let Some(Workers { inbox, .. }) = self.workers.take() {
            let mut inbox = lock(&inbox);
            inbox.writer = None;
            self.collect(&mut inbox);
        }
    }

    pub fn is_running(&self) -> bool {
        self.workers.is_some()
    }

    /// Call this every frame. A worker's panic stops the study.
    pub fn poll(&mut self, egui: &Context) -> Result<(), Panicked> {
        let Some(Workers { tasks, inbox }) = &mut self.workers else { return Ok(()) };
        let mut panic = None;
        tasks.retain_mut(|task| task.poll(egui).map(|done| panic = done.err().or(panic.take())).is_none());
        let inbox = Arc::clone(inbox);
        if tasks.is_empty() || panic.is_some() {
            self.stop()
        } else {
            self.collect(&mut lock(&inbox))
        }
        panic.map_or(Ok(()), Err)
    }

    fn collect(&mut self, inbox: &mut Inbox) {
        inbox.trials.drain(..).for_each(|trial| self.add(trial));
        self.write_error = inbox.write_error.take().or(self.write_error.take());
    }

    /// Plays one war again with a log; the progress is by seasons.
    pub fn rerun(&self, trial: &Trial, case: usize) -> Task<Game> {
        let (turns, case) = (trial.wars[case].fronts.closes().len(), &self.design().cases()[case]);
        let (mut rerun, first) = (Rerun::new(case, self.design().levels, trial.seed), case.start.turn());
        Task::spawn(move || match rerun.step() {
            true => Slice::Working(f32::from(rerun.game().state().turn().since(first)) / turns as f32),
            false => Slice::Done(rerun.game().clone()),
        })
    }

    /// The files that `frente study` would write for the wars so far, the report first.
    pub fn files(&self, language: Language) -> Vec<(&'static str, Vec<u8>)> {
        let (design, findings) = (self.design(), &self.findings);
        let games = self.trials.iter().fold(games_header(design), |text, it| text + &games_rows(design, it));
        let mut files = vec![(REPORT, self.report(language).html().into()), (GAMES, games.into())];
        // A browser would keep this one out of reach, and has no command line to merge it with.
        let manifest = || (STUDY, self.manifest.over(&findings.seeds).to_text().into());
        files.extend(platform::EXCHANGE.is_none().then(manifest));
        files
    }
}
