"""One C99 file. The user's names are in it only as escaped string literals."""

from collections.abc import Iterable, Sequence
from string import Template

from ...samples.encoding import Code
from ...studies.model import Model
from .wiring import derivations, feeds, listing, readings, scales

_ACTIVATIONS = {
    "sigmoid": "1 / (1 + exp(-{c} * {s}))",
    "bipolar": "tanh({c} * {s} / 2)",
    "tanh": "tanh({s})",
    "relu": "{s} < 0 ? 0 : {s}",
}
_CALLS = {
    "add": "({} + {})",
    "subtract": "({} - {})",
    "multiply": "({} * {})",
    "divide": "({} / {})",
    "negative": "(-{})",
    "cot": "(1 / tan({}))",
    "power": "pow({}, {})",
    "absolute": "fabs({})",
    "arcsin": "asin({})",
    "arccos": "acos({})",
    "arctan": "atan({})",
}
# C lacks these, or has them with other answers for NaN and negative numbers.
_OWN = {
    "sign": "(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }",
    "minimum": "(double a, double b) { return isnan(a) || a < b ? a : b; }",
    "maximum": "(double a, double b) { return isnan(a) || a > b ? a : b; }",
    "remainder": "(double a, double b) { a = fmod(a, b); return a * b < 0 ? a + b : a; }",
}
_SOFTMAX = """
static void softmax(double *y, int count)
{
    double top = y[largest(y, count)], total = 0;
    for (int j = 0; j < count; j++) total += y[j] = exp(y[j] - top);
    for (int j = 0; j < count; j++) y[j] /= total;
}
"""

_FILE = Template("""\
/* A $sizes neural network, exported by Backprop Lab. C99; link with -lm.
 *
 * predict() takes one row of raw values, in the order of input_names, and gives an answer for
 * each of target_names, in the units of the samples. NAN is a missing value. A category or a
 * class is its place from 0: input_category() and class_name() go between names and places.
 */
#include <math.h>
#include <string.h>

enum { N_INPUTS = $inputs, N_OUTPUTS = $outputs, N_TARGETS = $targets };

void predict(const double inputs[N_INPUTS], double answers[N_TARGETS]);
void network_outputs(const double inputs[N_INPUTS], double outputs[N_OUTPUTS]);
int input_category(int input, const char *name);   /* -1 if it is unknown */
const char *class_name(int target, double answer); /* NULL if the target is a number */

$names
/* For each input neuron. Its category is -1 for a number; fill stands for a missing value. */
static const struct feed {
    int source, category;
    double offset, factor, low, high, fill;
    int squashed;
    double w, b;
} feeds[] = {$feeds};

/* For each target. An output above the middle is the second of two classes. */
static const struct reading {
    int first, neurons, classes;
    double offset, factor, middle;
} readings[] = {$readings};

/* A weight from neuron i below to neuron j is at [i * neurons + j]. */
$weights
static int largest(const double *y, int count)
{
    int best = 0;
    for (int j = 1; j < count; j++)
        if (y[j] > y[best]) best = j;
    return best;
}

static void sums(const double *x, int below, const double *w, const double *b, double *s, int count)
{
    memcpy(s, b, (size_t)count * sizeof *s);
    for (int i = 0; i < below; i++)
        for (int j = 0; j < count; j++) s[j] += x[i] * w[i * count + j];
}
$helpers
void network_outputs(const double inputs[N_INPUTS], double outputs[N_OUTPUTS])
{
    double v[$values], $signals;
    memcpy(v, inputs, N_INPUTS * sizeof *v);$derived
    for (int i = 0; i < $first; i++) {
        const struct feed *f = &feeds[i];
        double x = v[f->source], y = (x - f->offset) * f->factor;
        if (f->category >= 0) y = x == f->category ? f->high : f->low;
        if (f->squashed) y = 1 / (1 + exp(-(f->w * y + f->b)));
        out0[i] = isnan(x) ? f->fill : y;
    }$layers
    memcpy(outputs, out$last, sizeof out$last);
}

void predict(const double inputs[N_INPUTS], double answers[N_TARGETS])
{
    double y[N_OUTPUTS];
    network_outputs(inputs, y);$one_hot
    for (int k = 0; k < N_TARGETS; k++) {
        const struct reading *r = &readings[k];
        if (r->classes == 0) answers[k] = y[r->first] / r->factor + r->offset;
        else if (r->neurons > 1) answers[k] = largest(y + r->first, r->neurons);
        else answers[k] = r->classes == 2 && y[r->first] > r->middle;
    }
}

int input_category(int input, const char *name)
{
    for (int place = 0; input_categories[input] && input_categories[input][place]; place++)
        if (strcmp(input_categories[input][place], name) == 0) return place;
    return -1;
}

const char *class_name(int target, double answer)
{
    return target_categories[target] ? target_categories[target][(int)answer] : NULL;
}
""")
_ONE_HOT = """
    int winner = largest(y, N_OUTPUTS);
    for (int j = 0; j < N_OUTPUTS; j++) y[j] = j == winner;"""


def _string(text: str) -> str:
    """Octal escapes cannot run on into a digit, and without a ? there are no trigraphs."""
    letters = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}"
        for byte in text.encode(errors="replace")
    )
    return f'"{"".join(letters)}"'


def _lines(items: Iterable[str]) -> str:
    return "".join(f"\n    {item}," for item in items) + "\n"


def _structs(rows: Iterable[Iterable[float]]) -> str:
    return _lines("{" + ", ".join(map(str, row)) + "}" for row in rows)


def _names(side: str, codes: Sequence[Code]) -> str:
    lists = (
        f"(const char *const[]){{{', '.join(map(_string, code.categories))}, NULL}}"
        if code.categories
        else "NULL"
        for code in codes
    )
    return (
        f"const char *const {side}_names[] = {{{_lines(_string(c.name) for c in codes)}}};\n"
        f"static const char *const *const {side}_categories[] = {{{_lines(lists)}}};\n"
    )


def as_c(model: Model) -> bytes:
    encoding, sizes = model.codes, model.network.sizes
    helpers: dict[str, str] = {}  # only those in use: an unused one is a warning

    def call(name: str, *operands: str) -> str:
        if name in _CALLS:
            return _CALLS[name].format(*operands)
        if name in _OWN:
            helpers[name] = f"\nstatic double own_{name}{_OWN[name]}\n"
        return f"{'own_' * (name in _OWN)}{name}({', '.join(operands)})"

    plain, derived, weights, layers = len(encoding.plain_inputs), "", [], ""
    formulas = derivations(encoding, "v[{}]".format, repr, call)
    for place, (expression, sources) in enumerate(formulas, plain):
        lacking = " || ".join([f"!isfinite(v[{place}])", *map("isnan({})".format, sources)])
        derived += f"\n    v[{place}] = {expression};\n    if ({lacking}) v[{place}] = NAN;"
    for k, layer in enumerate(model.network.layers, 1):
        for name, array in ("weights", layer.weights.ravel()), ("biases", layer.biases):
            weights.append(f"static const double {name}{k}[] = {{\n    {listing(array, 4)}\n}};\n")
        own = f"out{k}, {sizes[k]}"
        layers += f"\n    sums(out{k - 1}, {sizes[k - 1]}, weights{k}, biases{k}, {own});"
        if layer.activation == "softmax":
            helpers["softmax"] = _SOFTMAX
            layers += f"\n    softmax({own});"
        elif layer.activation != "linear":
            output = _ACTIVATIONS[layer.activation].format(c=layer.steepness, s=f"out{k}[j]")
            layers += f"\n    for (int j = 0; j < {sizes[k]}; j++) out{k}[j] = {output};"
    return _FILE.substitute(
        sizes="-".join(map(str, sizes)),
        inputs=plain,
        outputs=sizes[-1],
        targets=len(encoding.targets),
        names=_names("input", encoding.plain_inputs) + _names("target", encoding.targets),
        feeds=_structs(feeds(encoding)),
        readings=_structs(
            (first, code.width, len(code.categories), *scales(code))
            for code, first in readings(encoding)
        ),
        weights="".join(weights),
        helpers="".join(helpers.values()),
        values=len(encoding.inputs),
        signals=", ".join(f"out{k}[{size}]" for k, size in enumerate(sizes)),
        derived=derived,
        first=sizes[0],
        layers=layers,
        last=len(sizes) - 1,
        one_hot=_ONE_HOT * encoding.one_hot,
    ).encode()
