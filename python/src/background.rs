//! Long work on another thread, while the calling one waits without the GIL and heeds Ctrl+C.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{panic, thread};

use ihroteka::Cancel;
use pyo3::prelude::*;

const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(50);
/// As large as a main thread's, on which the command solves a lone position.
const STACK_BYTES: usize = 8 << 20;

type Call = Box<dyn FnOnce(Python) -> PyResult<()> + Send>;

/// The thread that waits. Python code is run there, where Ctrl+C and debuggers reach it.
#[derive(Clone)]
pub struct Caller(Sender<Call>);

impl Caller {
    /// `None` if `call` raises, which ends the work, or if the work has been given up.
    pub fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(Python) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, replied) = mpsc::sync_channel(1);
        self.0.send(Box::new(move |py| call(py).map(|value| drop(reply.send(value))))).ok()?;
        replied.recv().ok()
    }
}

/// After an exception, the work is cancelled and left to end by itself.
pub fn run<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Cancel, &Caller) -> T + Send + 'static,
) -> PyResult<T> {
    let (cancel, (calls, mut received)) = (Cancel::default(), mpsc::channel());
    let (shared, caller) = (cancel.clone(), Caller(calls));
    let worker =
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&shared, &caller))?;
    loop {
        let calls = &mut received;
        let served = match py.detach(move || calls.recv_timeout(SIGNAL_CHECK_INTERVAL)) {
            Ok(call) => call(py),
            Err(RecvTimeoutError::Timeout) => Ok(()),
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(worker.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            }
        };
        served.and_then(|()| py.check_signals()).inspect_err(|_| cancel.cancel())?;
    }
}
