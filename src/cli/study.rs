//! `study`: many wars, as a table, a report and a histogram.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use tempfile::NamedTempFile;

use super::many::Run;
use super::simulate::Levels;
use super::start::Start;
use super::{Console, Done, Failure};
use crate::campaign::{Scenario, SettingError};
use crate::store::{
    BadRow, FileError, FileKind, GAMES, GamesWriter, Manifest, Plan, REPORT, ReadError, STUDY, read_games,
    read_study, read_what_if,
};
use crate::study::{Case, Design, Findings, History, Trial, WhatIf, WhatIfError};
use crate::text::{Report, tr};

/// Play many wars, and report when the Republic falls and what a what-if changes
#[derive(Debug, Args)]
#[command(mut_arg("games", |games| games.required(false).required_unless_present("merge")))]
#[command(
    after_help = "It writes games.csv, report.html and study.ron. `frente files` lists the what-ifs and positions.

Examples:
  frente study --games 1000 --out wars
  frente study --games 200 --level officer --what-if no-german-aid --out germany
  frente study --games 500 --what-if republican-brp=18 --position spring-1938 --out late
  frente study --games 500 --seed 501 --from war.ron --out part2
  frente study --merge part1 part2 --out whole"
)]
pub struct Study {
    #[command(flatten)]
    run: Option<Run>,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: PathBuf,
    /// Play each seed a second time under a what-if: its name, its file, or KEY=VALUE. Several add up
    #[arg(long, value_name = "NAME")]
    what_if: Vec<String>,
    /// Compare it with this what-if, instead of with no change
    #[arg(long, value_name = "NAME", requires = "what_if")]
    against: Vec<String>,
    #[command(flatten)]
    levels: Levels,
    #[command(flatten)]
    start: Start,
    /// Play nothing, but join the folders of one study run over separate ranges of seeds
    #[arg(long, value_name = "DIR", num_args = 1.., value_hint = ValueHint::DirPath)]
    #[arg(conflicts_with_all = [
        "games", "seed", "threads", "what_if", "against", "level", "nationalist", "republican", "scenario", "map", "set",
        "position", "from",
    ])]
    merge: Vec<PathBuf>,
}

impl Study {
    pub fn run(self, console: &Console) -> Done {
        let Some(run) = self.run else { return self.merge(console) };
        if run.seed.checked_add(run.games - 1).is_none() {
            return Err(Failure::Usage(tr!(console.language, "study-seeds-run-out")));
        }
        let design = self.design(console)?;
        let mut folder = Folder::new(console, &self.out, &design)?;
        run.play(|seed| design.play(seed), |trial| folder.add(&trial))?;
        folder.finish(&Plan::of(&design))
    }

    fn design(&self, console: &Console) -> Result<Design, Failure> {
        let (scenario, start) = self.start.load(console)?;
        if start.outcome().is_some() {
            return Err(Failure::Refused(tr!(console.language, "study-war-is-over")));
        }
        let (against, what_if) =
            (what_if(console, &scenario, &self.against)?, what_if(console, &scenario, &self.what_if)?);
        Design::new(Case::new(scenario, start), self.levels.by_side(), against.as_ref(), what_if.as_ref())
            .map_err(|error| refusal(console, &error))
    }

    fn merge(&self, console: &Console) -> Done {
        let language = console.language;
        let read = |folder: &Path| read_study(&console.library.read(&folder.join(STUDY))?);
        let Manifest { plan, design, .. } = read(&self.merge[0])?;
        let mut parts = Vec::new();
        for folder in &self.merge {
            let part = read(folder)?;
            if part.plan != plan {
                let [one, other] = [&self.merge[0], folder].map(|folder| folder.display().to_string());
                return Err(Failure::Refused(tr!(language, "study-parts-differ", one = one, other = other)));
            }
            parts.push((part.seeds, folder));
        }
        parts.sort_by_key(|(seeds, _)| seeds.first);
        if let Some(pair) = parts.windows(2).find(|pair| pair[0].0.last >= pair[1].0.first) {
            let [one, other] = [pair[0].1, pair[1].1].map(|folder| folder.display().to_string());
            return Err(Failure::Refused(tr!(language, "study-parts-overlap", one = one, other = other)));
        }
        let mut whole = Folder::new(console, &self.out, &design)?;
        for (seeds, folder) in parts {
            let path = folder.join(GAMES);
            let file = File::open(&path)
                .map_err(|error| FileError::new(path.display(), ReadError::CannotRead(error.into())))?;
            let damaged = |BadRow(line)| {
                Failure::Refused(format!("{}:{line}: {}", path.display(), tr!(language, "study-bad-row")))
            };
            let (mut count, mut previous) = (0, None);
            let line = |trials: u64| BadRow(2 + trials as usize * design.cases().len());
            for trial in read_games(&design, io::BufReader::new(file)) {
                let trial = trial.map_err(damaged)?;
                if previous.replace(trial.seed) >= Some(trial.seed)
                    || !(seeds.first..=seeds.last).contains(&trial.seed)
                {
                    return Err(damaged(line(count)));
                }
                whole.add(&trial)?;
                count += 1;
            }
            if count != seeds.count {
                return Err(damaged(line(count)));
            }
        }
        whole.finish(&plan)
    }
}

/// The what-ifs that a flag names, all in one.
pub fn what_if(console: &Console, scenario: &Scenario, given: &[String]) -> Result<Option<WhatIf>, Failure> {
    let read = |text: &String| match text.split_once('=').filter(|_| !Path::new(text).exists()) {
        Some((name, value)) => {
            Ok(WhatIf::of_figures(vec![(name.trim().to_owned(), value.trim().to_owned())]))
        }
        None => read_what_if(&console.library.find(FileKind::WhatIf, Path::new(text))?, scenario),
    };
    Ok(given.iter().map(read).collect::<Result<Vec<_>, _>>()?.into_iter().reduce(WhatIf::and))
}

pub fn refusal(console: &Console, error: &WhatIfError) -> Failure {
    let message = console.language.what_if_error(error);
    match error {
        WhatIfError::Setting(SettingError::Unknown { .. } | SettingError::BadValue { .. }) => {
            Failure::Usage(message)
        }
        _ => Failure::Refused(message),
    }
}

/// The real war on a scenario's map. A faulty history is reported, and the work goes on without it.
pub fn history(console: &Console, scenario: &Scenario) -> Option<History> {
    let history = console.library.history(scenario);
    history.inspect_err(|error| console.warn(console.language.file_error(error))).ok().flatten()
}

/// A study's folder being written. What was there stays as it was until every war is in.
struct Folder<'a> {
    console: &'a Console,
    path: &'a Path,
    design: &'a Design,
    findings: Findings,
    games: GamesWriter<'a, NamedTempFile<File>>,
}

fn cannot_write(folder: &Path, error: io::Error) -> Failure {
    FileError::new(folder.join(GAMES).display(), ReadError::CannotWrite(error.into())).into()
}

impl<'a> Folder<'a> {
    fn new(console: &'a Console, path: &'a Path, design: &'a Design) -> Result<Self, Failure> {
        console.library.make_folder(path)?;
        let draft =
            tempfile::Builder::new().prefix(".frente-draft-").make_in(path, |path| File::create_new(path));
        let games = draft
            .and_then(|draft| GamesWriter::new(design, draft))
            .map_err(|error| cannot_write(path, error))?;
        Ok(Self { console, path, design, findings: Findings::new(design), games })
    }

    fn add(&mut self, trial: &Trial) -> Done {
        self.findings.add(trial);
        self.games.write(trial).map_err(|error| cannot_write(self.path, error))
    }

    fn finish(self, plan: &Plan) -> Done {
        let Self { console, path, design, findings, games } = self;
        let keep = |draft: NamedTempFile| {
            draft.as_file().sync_all()?;
            Ok(draft.persist(path.join(GAMES))?)
        };
        games.finish().and_then(keep).map_err(|error| cannot_write(path, error))?;
        let (language, history) = (console.language, history(console, &design.origin.scenario));
        let report = Report { language, design, findings: &findings, history: history.as_ref() };
        console.library.write(&path.join(STUDY), plan.to_text(findings.seeds))?;
        console.library.write(&path.join(REPORT), report.html())?;

        let real = history.and_then(|history| history.outcome(&design.origin.scenario)?.surrender());
        let headlines = language.headlines(&findings, real);
        let mut lines = vec![language.method(design, &findings)];
        for (index, (case, tally)) in design.cases().iter().zip(&findings.tallies).enumerate() {
            lines.extend([
                String::new(),
                format!("{} · {}", tr!(language, "study-surrenders-title"), language.case(case)),
            ]);
            lines.extend(language.histogram(tally, real));
            lines.extend(headlines.iter().map(|(name, cells)| format!("{name}: {}", cells[index])));
        }
        lines.extend([String::new(), language.answer(design, &findings)]);
        lines.extend((design.cases().len() > 1).then(|| language.pairs(&findings)));
        lines.push(format!("{} {}", tr!(language, "study-intervals"), tr!(language, "study-caveat")));
        lines.push(tr!(language, "study-written", path = path.join(REPORT).display().to_string()));
        console.say_all(lines)
    }
}
