import sys

from absl import flags, logging

# OpenSpiel's logger takes pytest's captured stream for its own, and would close it when uvicorn sets up logging.
logging.get_absl_handler().python_handler.setStream(sys.__stderr__)
# Its tools read their flags, and expect a `main` to have parsed them.
flags.FLAGS.mark_as_parsed()
