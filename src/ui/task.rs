//! Long work that leaves the window alive: on a thread where there are threads, and in a slice of
//! each frame in the browser.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

/// What one short step of a job comes to.
pub enum Slice<T, P> {
    /// There is more to do; this is the progress so far.
    Working(P),
    Done(T),
}

/// A job has panicked, with this message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panicked(pub String);

type Job<T, P> = Box<dyn FnMut() -> Slice<T, P> + Send>;

struct Mailbox<T, P> {
    progress: Option<P>,
    result: Option<Result<T, Panicked>>,
}

/// A running job, which yields a `T` and reports its progress as a `P`. Dropping it cancels it.
pub struct Task<T, P = f32> {
    mailbox: Arc<Mutex<Mailbox<T, P>>>,
    progress: Option<P>,
    /// The job, unless a thread has it.
    sliced: Option<Job<T, P>>,
}

impl<T: Send + 'static, P: Send + 'static> Task<T, P> {
    /// Calls `job` over and over until it is done. A call should take a few milliseconds.
    pub fn spawn(job: impl FnMut() -> Slice<T, P> + Send + 'static) -> Self {
        // Tests with no display slice their jobs too, so that stepping frames is all they wait for.
        Self::start(Box::new(job), cfg!(not(any(test, target_arch = "wasm32"))))
    }

    fn start(job: Job<T, P>, threaded: bool) -> Self {
        let mailbox = Arc::new(Mutex::new(Mailbox { progress: None, result: None }));
        let mut task = Self { mailbox, progress: None, sliced: None };
        if threaded {
            let mailbox = Arc::downgrade(&task.mailbox);
            std::thread::spawn(move || work(job, &mailbox));
        } else {
            task.sliced = Some(job);
        }
        task
    }

    /// Call this every frame: it keeps frames coming, and gives the result once.
    pub fn poll(&mut self, egui: &egui::Context) -> Option<Result<T, Panicked>> {
        const SLICE: f64 = 0.025;
        if let Some(job) = &mut self.sliced {
            egui.request_repaint();
            let until = super::platform::now() + SLICE;
            while step(job, &self.mailbox) {
                if super::platform::now() >= until {
                    break;
                }
            }
        } else {
            // A thread cannot wake the event loop.
            egui.request_repaint_after(Duration::from_millis(50));
        }
        let mut mailbox = lock(&self.mailbox);
        self.progress = mailbox.progress.take().or(self.progress.take());
        let result = mailbox.result.take()?;
        self.sliced = None;
        egui.request_repaint();
        Some(result)
    }

    /// The latest progress that [`Task::poll`] has seen.
    pub fn progress(&self) -> Option<&P> {
        self.progress.as_ref()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes one step, and says whether there are more.
fn step<T, P>(job: &mut Job<T, P>, mailbox: &Mutex<Mailbox<T, P>>) -> bool {
    let result = match panic::catch_unwind(AssertUnwindSafe(job)) {
        Ok(Slice::Working(progress)) => {
            lock(mailbox).progress = Some(progress);
            return true;
        }
        Ok(Slice::Done(result)) => Ok(result),
        Err(panic) => {
            let message =
                panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
            Err(Panicked(message.unwrap_or_default().to_owned()))
        }
    };
    lock(mailbox).result = Some(result);
    false
}

fn work<T, P>(mut job: Job<T, P>, mailbox: &Weak<Mutex<Mailbox<T, P>>>) {
    while mailbox.upgrade().is_some_and(|mailbox| step(&mut job, &mailbox)) {}
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_ends_alike_on_a_thread_and_in_slices() {
        for threaded in [true, false] {
            let mut count = 0;
            let job = move || {
                count += 1;
                if count < 100 { Slice::Working(count) } else { Slice::Done("done") }
            };
            let (mut task, egui) = (Task::start(Box::new(job), threaded), egui::Context::default());
            assert_eq!(std::iter::repeat_with(|| task.poll(&egui)).flatten().next(), Some(Ok("done")));
            assert_eq!(task.progress(), Some(&99));
        }
    }

    #[test]
    fn a_panic_ends_the_job_with_its_message() {
        for threaded in [true, false] {
            let job = move || -> Slice<(), ()> { panic!("threaded: {threaded}") };
            let (mut task, egui) = (Task::start(Box::new(job), threaded), egui::Context::default());
            let result = std::iter::repeat_with(|| task.poll(&egui)).flatten().next();
            assert_eq!(result, Some(Err(Panicked(format!("threaded: {threaded}")))));
        }
    }

    #[test]
    fn dropping_a_task_stops_its_thread() {
        let (held, released) = mpsc::channel::<()>();
        let endless = move || {
            let _held = &held;
            Slice::<(), ()>::Working(())
        };
        drop(Task::start(Box::new(endless), true));
        assert_eq!(released.recv_timeout(Duration::from_secs(30)), Err(mpsc::RecvTimeoutError::Disconnected));
    }
}
