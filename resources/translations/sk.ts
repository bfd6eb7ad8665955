<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sk">
<context>
    <name>Backprop Lab</name>
    <message>
        <source>There is no example “{name}”. The examples are {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .bplab, .py, .c, .onnx or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {} rows of inputs and {} of targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of inputs need their targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which with {} or {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lab holds its samples ready: the reading options do not apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sample&apos;s error, before and after the update</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no section “{name}”. The sections are {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save takes a name that ends in .bplab, .xlsx or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--save takes a name that ends in .bplab or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The commands in --help need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .docx or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers by sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation lab report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {sizes} network with {count} parameters. Activations by layer: {activations}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed or read from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings at the end of training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes on the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer {layer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neuron j takes its inputs from neurons i and feeds neurons k; t is a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formulas used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum of errors e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obtained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds and weights of layer {layer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biases and weights of layer {layer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {} of {} rows are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {} of {} columns are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seeds must be a number, or up to {limit} such as 1-30, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network must be 2 to {} sizes of at most {}, such as 2-2-1, not “{}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backpropagation by hand: variant {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one update of this network on the sample below. Keep four decimal places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer {layer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Find each neuron&apos;s sum and output, and the sample&apos;s error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Find each neuron&apos;s error, from the outputs back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Find the gradient, and the new value of everything in the tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution of variant {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: with the new weights, this sample&apos;s error goes from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python with NumPy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .py, .c, .onnx or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some weights are not finite, so the network cannot be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ONNX export needs the onnx package. Install it with: pip install onnx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: it has no layers of weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it declares XML entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer {layer} has a wrong number of neurons or weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or it is not a lab file ({why}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by a newer Backprop Lab. Update the program to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not among the values declared for this attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a numeric, nominal, string or date attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sparse row must be pairs of an attribute&apos;s index and a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its header lacks {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but there are {width} attributes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of the samples are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” could be one number or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has {names} names, but the rows have {values} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but the other rows have {width}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The names are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Titles or notes were skipped in row(s) {rows}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” mixes numbers and words, so it is read as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number, though the rest of the column is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is read as “{spelling}”: letter case makes no new category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, and there are no images in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes come from the names: “{name}” is “{label}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} other file(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} image(s) will be resized to {width} × {height}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an image, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outer spaces, line breaks or control characters are not kept in: {texts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} empty sample(s) will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A part is training, validation or test, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comma in “{text}” could be a decimal mark or could group thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes in a sample file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size is a width and a height, such as 8x13, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {option} must be one of {choices}, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image must be at least one pixel wide and high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The header promises {n} sample(s), {wanted} values in all, but {found} follow.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This format needs samples that have inputs and targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored columns are left out: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories become nameless columns of 0 and 1, in alphabetical order: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing values become the column&apos;s mean, or no category: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a column is a number or a category is not kept: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the columns are not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets move behind the inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s) without a target will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The training, validation and test parts are not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the images is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not kept that the samples are a series in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a table of samples, or its text has an unusual encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is ignored: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no column “{name}” among these {n}: {names}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is free text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one column, of text. Is the separator right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no input column. A series needs a sliding window to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s) will take the mean, or no category.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Its patterns are of variable size, and a network needs one size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its patterns have no targets, and backpropagation needs them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class word after each pattern is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remap function is not applied: the targets are as written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes in an unpacked workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is protected by a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells between the sheet&apos;s first and last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a workbook, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet “{name}” is read. The others are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters in a cell of Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples for a sheet of Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in one of {endings}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The values of {names} are kept, but not the formula(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a weights file: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer {layer} has {n} biases, so each row of weights needs as many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has no neurons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer {layer} has the unknown activation “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer {layer} has {rows} rows of weights for {n} neurons below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding does not fit the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train, or go on training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STOP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop; Start goes on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take every training sample once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the same first weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw other first weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Em is reached. Lower it to go on, or press Restart or New weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epoch limit is reached. Raise it, under More, to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} input(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognised, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every variant is recognised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples, by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output neuron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to start from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labs, samples and networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot hold everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lab has unsaved work. Save it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples to learn from: an example, or a set of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery of examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sample set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layer {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of neurons must be {wanted}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lab is a lesson. Press PageDown to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few sentences. Write **bold** and *italic* with stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on entering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with what is on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add what is on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes are saved with the lab, so the lesson is one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit scenes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Backprop Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw patterns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate samples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the clipboard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save lab as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save samples as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the network…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold: S = Σw·y − T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias: S = Σw·y + b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error γ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error δ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error leaves out its own F′</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error includes its own F′</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step or scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train neural networks by backpropagation, and see how it works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The typeface is Inter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is open. Try it on the Results page, or open samples for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no samples yet: type, paint or draw some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make windows…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewound to epoch {epoch}. Start, or any change, branches off from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another engine or processor made this run: this is the nearest stored epoch, {epoch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewinding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the engine for this computer. This is done only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training… Press STOP or Esc to pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready. Press Start or F5 to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train many runs at once, to see which settings work, and how often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on sliding windows over a series, such as the Forecast example, then look ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on bit patterns, such as the 5×7 digits, then see how many bits can be flipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the network first: press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a run to open it on the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list such as 0.1, 0.5; a range such as 2..8 or 0.1..0.5:0.1; layers as 8-4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by the deviation, largest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Σe over the training samples = {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest y − t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results need samples with their targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} value(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type {wanted} values with spaces between them, not {found}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input from a formula…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its least, a click puts one point exactly there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painting needs a set with two inputs and a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a new set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label, such as A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set of patterns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These samples are not pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a new set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs are pixels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the pattern a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture needs {pixels} inputs of plain numbers; this set has {n}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move rows up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move rows down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort rising</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort falling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move column left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move column right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding window over it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as x1*x2, x1^2 or sin x1. Write the columns by their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input from a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by neuron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stride</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on by itself, at the pace set above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide each result, and type it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} digit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold long sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole working as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole working as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to go to its step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press STOP to go on step by step from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch {epoch}, sample {place} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied the first {n} step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no: next epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive step by layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient by layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other inputs are held at their means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here you will see the network&apos;s answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it computes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys, Home and End rewind the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to type a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample to follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample&apos;s number, to see its signals. Or click it in a plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each weight as a square whose area is its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‖∂E/∂w‖, estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} epoch(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>from run {} at epoch {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path, projected: {share:.0%} of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>E from {n} sample(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each seed gives a problem to work by hand. The solutions follow on their own pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error E after each epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix of {target}: {part}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the network computes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the network computes, with the other inputs held at their means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s outputs and their targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>derived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows and columns can be added later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sample set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set of patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sample has so many values of “{name}” as inputs, and the next as its target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {samples}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From one epoch a second to full speed. The result is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{weight} from {source}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells do not fit the network from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With typed first weights, the samples reach the network as typed, without scaling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to enlarge this view, and again to go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or save this figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge, or go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw. Begin on ink, or use the right button, to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} must be {wanted}, not “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Your work is still here: save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E went from {first} to {last} in the last {epochs} epochs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α is {step} where {usual} is suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first weights or the values are too large to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E is not finite at epoch 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is too large: each update overshoots, and E grows without bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E was lowest at epoch {epoch}; {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E jumps up and down instead of falling: the step is probably too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E swings between {low} and {high}; {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each update seems to undo the last: the step is probably too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E stays above {low}, worse than a constant answer; {steps}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E falls very slowly: the step is probably too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task probably needs a hidden layer of non-linear neurons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network may have too few hidden neurons for this task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Try {n} hidden neuron(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>E has stopped falling, perhaps because decay holds the weights back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn decay off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E has stopped falling: this may be a plateau or a local minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network seems to be memorising its samples: it does ever worse on unseen ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation error rose from {lowest} at epoch {epoch} to {now}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a linear output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets run from {least} to {most}, outputs only from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some targets lie where a {name} output can never reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Em = {em}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows {rows} contradict each other, with the same inputs but different targets, so E cannot fall below {floor}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Em is {em}, and all such rows together leave E ≥ {floor}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inputs are far from 1 in size, which probably keeps the network from learning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” reaches the network as {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again with a smaller step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from new random weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {count} neurons of layer {layer} have the same weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons with equal weights get equal updates, so they act as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tanh neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In layer {layer}, {dead} of {count} answer 0 to every sample tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some ReLU neurons are dead: their slope is 0, so no error passes through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In layer {layer}, {share:.0%} of the outputs lie at an end of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neurons are saturated: their slope is almost 0, so their weights barely move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest task that needs a hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One neuron and one straight line are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same neuron as for AND, with a lower threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3-bit parity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the number of ones odd?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8-3-8 encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three hidden neurons invent a code for eight patterns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ring inside another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two arcs that no straight line can part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three classes, with an output neuron for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine squares in two colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two spirals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classic hard task, for two hidden layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve y = f(x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit sin 2x + x/2 with a linear output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface y = f(x₁, x₂)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the hills of sin 3x₁ · cos 2x₂.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from 30 windows of a wave, then predict 15 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5×7 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten bit patterns, with an output neuron for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8×13 letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 26 capitals, as on a number plate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fisher&apos;s three species, from four measurements of a flower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8×8 handwritten digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,797 digits as people wrote them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the values to try, such as 0.1, 0.5 or 2..8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a range such as 2..8, or 0.1..0.5:0.1 with its step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs in a sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting can be varied only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be at least one seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be 2 to {count} folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds fix the parts, so their shares cannot be varied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep needs an epoch limit, so that each run ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The series ends here, so there is nothing to compare the forecast with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE is {} one step ahead, and {} for the recursive forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation, one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation, recursive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forecast needs samples made by a sliding window over a series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried, up to {n} flipped bit(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried up to {n} flipped bit(s); beyond that, {count} at random.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>exhaustive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest Hamming distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs patterns whose inputs are all bits, each with a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reached Em</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>short gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, % right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation, % right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test, % right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} seed(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} fold(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ranked by the validation part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked by the held-out folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked by reaching Em, then by epochs, then by E.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} run(s), over {repeats}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Epochs are the median of all runs, and blank where half or more never reach Em.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached Em, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs to Em</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E is not finite before any update: the weights or values are too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged at epoch {epoch}: the step α = {step} is too large. The weights of epoch {kept}, which had the lowest E, are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reached Em after {n} epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached the limit of {n} epoch(s) before Em.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): the gradient is shorter than ε.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped early after {n} epoch(s): the validation error no longer falls.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained for {n} epoch(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): no step lowers the error any further.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The network answers as at its best epoch, {epoch}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE on the test samples is {rmse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSE is {rmse}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} test sample(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All {n} sample(s) are right.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} sample(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Run {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation and test shares leave nothing to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights are for a {have} network, but {wanted} is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax needs targets that are one choice among classes, a neuron each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule is made for the squared error, so it cannot train softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adaptive step is found for one sample: update after each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levenberg–Marquardt solves an equation for each weight and takes at most {limit}, but this network has {weights}. Use fewer neurons, or Rprop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights were made for other columns or categories than these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sample {number}: they run from 1 to {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample {number} has no target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze biases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biases keep their first values: Δb = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bias has the wrong sign: b is added to the sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update a bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient of a bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many {what}: the limit is {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell must hold one number or one word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula needs an input that holds numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula must use at least one input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a column “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its numbers come from a formula. Change the columns that the formula uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells are {width} columns wide, and the table has room for {room}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number. To type words, make the column a category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The targets here are not classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table needs at least one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” was never seen in training. The network knows {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{formula}” has no finite value at {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula may have at most {limit} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula, character {place}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” has no meaning in a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a function or a name. The names here are {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or a name is missing at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” cannot stand here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sign such as * is missing before “{text}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write the inverse by name, such as arcsin, or as 1/…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes two values, as in {name}(0; 5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range must end above its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parity (XOR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>majority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N-M-N encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f(x)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f(x₁, x₂)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells after encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No training sample has its target yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no values yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is too large to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A series must hold numbers, not words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window must be at least 1, and shorter than the series ({length}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} training, {} validation, {} test</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a target, left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample, batch or a number of samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers of neurons such as 8,4, or 0 for no hidden layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {limit} hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most {limit} neurons a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of neurons in each hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F in y = F(S), for all hidden layers or for each in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F in y = F(S), for the output layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each update moves a weight: Δw = −α·∂E/∂w. For Rprop, the first Δ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target Em</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training stops once E ≤ Em.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adaptive step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rprop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marquardt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient rule, Golovko&apos;s adaptive step, Rprop, Adam or Levenberg–Marquardt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cap on the adaptive step, which grows without bound as a neuron saturates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>½ sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure of E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is plotted and compared with Em. The gradient is always that of ½ΣΣ(y − t)².</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the last move that is repeated: Δw(t) = −α·∂E/∂w + μ·Δw(t−1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay λ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls weights towards 0: over an epoch, λ·w or λ·sign w joins each one&apos;s gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2: λ·w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1: λ·sign w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 shrinks large weights most; L1 drives the unneeded ones to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights move after each sample, after N, or once an epoch, by the summed gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch, instead of table order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds keep their first values: ΔT = 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training stops at this epoch; none lifts the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least gradient ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training stops once the total gradient&apos;s length ‖∇E‖ ≤ ε.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop early after this many epochs without a lower validation error; none never does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glorot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>He</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform in ±range, Glorot ±√(6/(in + out)), He ±√(6/in), or all zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range ±</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform first weights lie in [−range, +range].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same first weights and the same shuffling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepness c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c in the sigmoid 1/(1 + e^(−cS)) and the bipolar 2/(1 + e^(−cS)) − 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How values reach the network: as typed, (x − min)/(max − min) or (x − mean)/σ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is measured each epoch but not learned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is held back for the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting “{name}”. The settings are {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network needs {absent}, and the columns here are {present}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network takes {wanted} inputs, and these rows have {found} columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before scaling: {values}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sample&apos;s e is measured anew, with the weights as they stand now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The epoch&apos;s error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Em is reached: training stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Em is not reached: another epoch follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Em</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threshold has the wrong sign: T is subtracted from the sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign is reversed: the error is y − t, and an update subtracts the gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The derivative F′ is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is used after its update. All errors are found before any weight moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sample&apos;s error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under softmax with the cross-entropy, the derivative F′ cancels out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error times derivative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient of a threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient of a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This sample&apos;s gradient joins the total, which now holds {n} sample(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is the value before this step. Give more digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right so far. Give more digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not it. Check each product and sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update a threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive step: numerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive step: denominator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient has kept its sign, so Δ grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient has changed its sign, so Δ shrinks and the last move is undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ stays: this is the first move, the last was undone, or a gradient is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of the gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of the squared gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No damping μ gives a move that lowers the error, so the weights stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J holds ∂y/∂w for every sample and output. The damping μ starts from a tenth of the last one, and grows tenfold until the move lowers the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve for all the moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
