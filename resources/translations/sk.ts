<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sk">
<context>
    <name>Backprop Lab</name>
    <message>
        <source>There is no example “{name}”. The examples are {known}.</source>
        <translation>Príklad „{name}“ neexistuje. Dostupné príklady: {known}.</translation>
    </message>
    <message>
        <source>The name must end in .bplab, .py, .c, .onnx or .json.</source>
        <translation>Názov sa musí končiť na .bplab, .py, .c, .onnx alebo .json.</translation>
    </message>
    <message>
        <source>There are {} rows of inputs and {} of targets.</source>
        <translation>Počet riadkov vstupov je {}, no cieľov {}.</translation>
    </message>
    <message>
        <source>My samples</source>
        <translation>Moje vzorky</translation>
    </message>
    <message>
        <source>Rows of inputs need their targets.</source>
        <translation>K riadkom vstupov treba zadať ciele.</translation>
    </message>
    <message>
        <source>Say which with {} or {}.</source>
        <translation>Spresnite to pomocou {} alebo {}.</translation>
    </message>
    <message>
        <source>A lab holds its samples ready: the reading options do not apply.</source>
        <translation>Projekt má vzorky už pripravené: voľby načítania sa naň nevzťahujú.</translation>
    </message>
    <message>
        <source>This sample&apos;s error, before and after the update</source>
        <translation>Chyba tejto vzorky pred úpravou a po nej</translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s)</source>
        <translation>
            <numerusform>{n} vzorka</numerusform>
            <numerusform>{n} vzorky</numerusform>
            <numerusform>{n} vzoriek</numerusform>
        </translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Stĺpec</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rola</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Chýba</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>There is no section “{name}”. The sections are {known}.</source>
        <translation>Oddiel „{name}“ neexistuje. Dostupné oddiely: {known}.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Načítanie</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epocha</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Vzorky</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Správne</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands in --help need none.</source>
        <translation>Pre okno nie je dostupný displej. Príkazy uvedené v --help ho nepotrebujú.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Dokument Word</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Dokument PDF</translation>
    </message>
    <message>
        <source>The name must end in .docx or .pdf.</source>
        <translation>Názov sa musí končiť na .docx alebo .pdf.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Názov</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Skupina</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Predmet</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Vyučujúci</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Sieť</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Vzorce</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trénovanie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>Answers by sample</source>
        <translation>Odpovede podľa vzoriek</translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation>Výsledné váhy</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimenty</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Záver</translation>
    </message>
    <message>
        <source>Backpropagation lab report</source>
        <translation>Protokol z cvičenia: spätné šírenie chyby</translation>
    </message>
    <message>
        <source>This network has not been trained.</source>
        <translation>Táto sieť ešte nebola trénovaná.</translation>
    </message>
    <message>
        <source>Figure {}. {}</source>
        <translation>Obrázok {}. {}</translation>
    </message>
    <message>
        <source>Table {}. {}</source>
        <translation>Tabuľka {}. {}</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Vstupy</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ciele</translation>
    </message>
    <message>
        <source>The samples</source>
        <translation>Vzorky</translation>
    </message>
    <message>
        <source>A {sizes} network with {count} parameters. Activations by layer: {activations}.</source>
        <translation>Sieť {sizes}, počet parametrov: {count}. Aktivačné funkcie po vrstvách: {activations}.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nie je</translation>
    </message>
    <message>
        <source>on</source>
        <translation>zapnuté</translation>
    </message>
    <message>
        <source>off</source>
        <translation>vypnuté</translation>
    </message>
    <message>
        <source>typed or read from a file</source>
        <translation>zadané alebo načítané zo súboru</translation>
    </message>
    <message>
        <source>The settings at the end of training</source>
        <translation>Nastavenia na konci trénovania</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmena</translation>
    </message>
    <message>
        <source>Changes on the way</source>
        <translation>Zmeny počas trénovania</translation>
    </message>
    <message>
        <source>layer {layer}</source>
        <translation>vrstva {layer}</translation>
    </message>
    <message>
        <source>The formulas used</source>
        <translation>Použité vzorce</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Beh</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieť</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochy</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Výsledok</translation>
    </message>
    <message>
        <source>The runs</source>
        <translation>Behy</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Množina</translation>
    </message>
    <message>
        <source>Sum of errors e</source>
        <translation>Súčet chýb e</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Úspešnosť</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Vyhodnotenie</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Vzorka</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Skutočnosť</translation>
    </message>
    <message>
        <source>Obtained</source>
        <translation>Odpoveď</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Odchýlka</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Výstup</translation>
    </message>
    <message>
        <source>Error e</source>
        <translation>Chyba e</translation>
    </message>
    <message>
        <source>Thresholds and weights of layer {layer}</source>
        <translation>Prahy a váhy vrstvy {layer}</translation>
    </message>
    <message>
        <source>Biases and weights of layer {layer}</source>
        <translation>Biasy a váhy vrstvy {layer}</translation>
    </message>
    <message>
        <source>The first {} of {} rows are shown.</source>
        <translation>Zobrazené sú len prvé riadky: {} z {}.</translation>
    </message>
    <message>
        <source>The first {} of {} columns are shown.</source>
        <translation>Zobrazené sú len prvé stĺpce: {} z {}.</translation>
    </message>
    <message>
        <source>The seeds must be a number, or up to {limit} such as 1-30, not “{text}”.</source>
        <translation>Seedy zadajte ako číslo alebo rozsah, napr. 1-30 (najviac {limit} hodnôt), nie „{text}“.</translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation>Spätné šírenie chyby ručne</translation>
    </message>
    <message>
        <source>Backpropagation by hand: variant {seed}</source>
        <translation>Spätné šírenie chyby ručne: variant {seed}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Meno:</translation>
    </message>
    <message>
        <source>Make one update of this network on the sample below. Keep four decimal places.</source>
        <translation>Vykonajte jednu úpravu váh tejto siete pre vzorku nižšie. Počítajte na štyri desatinné miesta.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>Vážený súčet</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation>Výstupná aktivácia</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivácia</translation>
    </message>
    <message>
        <source>Layer {layer}</source>
        <translation>Vrstva {layer}</translation>
    </message>
    <message>
        <source>1. Find each neuron&apos;s sum and output, and the sample&apos;s error.</source>
        <translation>1. Vypočítajte súčet a výstup každého neurónu a chybu vzorky.</translation>
    </message>
    <message>
        <source>2. Find each neuron&apos;s error, from the outputs back.</source>
        <translation>2. Vypočítajte chybu každého neurónu, od výstupov smerom späť.</translation>
    </message>
    <message>
        <source>3. Find the gradient, and the new value of everything in the tables.</source>
        <translation>3. Vypočítajte gradient a nové hodnoty všetkých položiek v tabuľkách.</translation>
    </message>
    <message>
        <source>Solution of variant {seed}</source>
        <translation>Riešenie variantu {seed}</translation>
    </message>
    <message>
        <source>Check: with the new weights, this sample&apos;s error goes from {} to {}.</source>
        <translation>Skúška: s novými váhami sa chyba tejto vzorky zmení z {} na {}.</translation>
    </message>
    <message>
        <source>Python with NumPy</source>
        <translation>Python s NumPy</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>Zdrojový kód v C</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>Model ONNX</translation>
    </message>
    <message>
        <source>Weights as JSON</source>
        <translation>Váhy ako JSON</translation>
    </message>
    <message>
        <source>The name must end in .py, .c, .onnx or .json.</source>
        <translation>Názov sa musí končiť na .py, .c, .onnx alebo .json.</translation>
    </message>
    <message>
        <source>Some weights are not finite, so the network cannot be exported.</source>
        <translation>Niektoré váhy nie sú konečné čísla, preto sa sieť nedá exportovať.</translation>
    </message>
    <message>
        <source>ONNX export needs the onnx package. Install it with: pip install onnx</source>
        <translation>Export do ONNX potrebuje balík onnx. Nainštalujte ho príkazom: pip install onnx</translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: {why}.</source>
        <translation>Nie je to sieť JavaANPR: {why}.</translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: it has no layers of weights.</source>
        <translation>Nie je to sieť JavaANPR: nemá žiadne vrstvy váh.</translation>
    </message>
    <message>
        <source>it declares XML entities</source>
        <translation>deklaruje entity XML</translation>
    </message>
    <message>
        <source>layer {layer} has a wrong number of neurons or weights</source>
        <translation>vrstva {layer} má nesprávny počet neurónov alebo váh</translation>
    </message>
    <message>
        <source>“{text}” is not a number</source>
        <translation>„{text}“ nie je číslo</translation>
    </message>
    <message>
        <source>it unpacks to more than a lab can</source>
        <translation>po rozbalení je väčší, než môže projekt byť</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a lab file ({why}).</source>
        <translation>Súbor je poškodený alebo to nie je projekt ({why}).</translation>
    </message>
    <message>
        <source>It was saved by a newer Backprop Lab. Update the program to open it.</source>
        <translation>Súbor uložila novšia verzia Backprop Lab. Ak ho chcete otvoriť, aktualizujte program.</translation>
    </message>
    <message>
        <source>bytes of names and settings</source>
        <translation>bajtov názvov a nastavení</translation>
    </message>
    <message>
        <source>“{text}” is not among the values declared for this attribute.</source>
        <translation>„{text}“ nie je medzi hodnotami deklarovanými pre tento atribút.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>„{text}“ nie je číslo.</translation>
    </message>
    <message>
        <source>“{text}” is not a numeric, nominal, string or date attribute.</source>
        <translation>„{text}“ nie je atribút typu numeric, nominal, string ani date.</translation>
    </message>
    <message>
        <source>A sparse row must be pairs of an attribute&apos;s index and a value.</source>
        <translation>Riedky riadok musia tvoriť dvojice z indexu atribútu a hodnoty.</translation>
    </message>
    <message>
        <source>Its header lacks {names}.</source>
        <translation>V hlavičke chýba {names}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but there are {width} attributes.</source>
        <translation>
            <numerusform>Má {n} hodnotu, ale počet atribútov je {width}.</numerusform>
            <numerusform>Má {n} hodnoty, ale počet atribútov je {width}.</numerusform>
            <numerusform>Má {n} hodnôt, ale počet atribútov je {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples in it.</source>
        <translation>Neobsahuje žiadne vzorky.</translation>
    </message>
    <message>
        <source>The weights of the samples are not used.</source>
        <translation>Váhy vzoriek sa nepoužijú.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes.</source>
        <translation>Tu sa začínajú úvodzovky, ktoré nie sú uzavreté.</translation>
    </message>
    <message>
        <source>“{text}” could be one number or two.</source>
        <translation>„{text}“ môže byť jedno číslo aj dve.</translation>
    </message>
    <message>
        <source>The header has {names} names, but the rows have {values} values.</source>
        <translation>Počet názvov v hlavičke je {names}, ale počet hodnôt v riadkoch {values}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but the other rows have {width}.</source>
        <translation>
            <numerusform>Má {n} hodnotu, ale ostatné riadky majú {width}.</numerusform>
            <numerusform>Má {n} hodnoty, ale ostatné riadky majú {width}.</numerusform>
            <numerusform>Má {n} hodnôt, ale ostatné riadky majú {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The names are not used.</source>
        <translation>Názvy sa nepoužijú.</translation>
    </message>
    <message numerus="yes">
        <source>Titles, notes or totals were skipped in row(s) {rows}.</source>
        <translation>
            <numerusform>Nadpis, poznámka alebo súčet v riadku {rows} sa vynechali.</numerusform>
            <numerusform>Nadpisy, poznámky alebo súčty v riadkoch {rows} sa vynechali.</numerusform>
            <numerusform>Nadpisy, poznámky alebo súčty v riadkoch {rows} sa vynechali.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” mixes numbers and words, so it is read as text.</source>
        <translation>Stĺpec „{name}“ obsahuje čísla aj slová, preto sa načíta ako text.</translation>
    </message>
    <message>
        <source>“{text}” is read as “{spelling}”: letter case makes no new category.</source>
        <translation>„{text}“ sa načíta ako „{spelling}“: veľkosť písmen netvorí novú kategóriu.</translation>
    </message>
    <message>
        <source>It is a folder, and there are no images in it.</source>
        <translation>Je to priečinok a nie sú v ňom žiadne obrázky.</translation>
    </message>
    <message>
        <source>Classes come from the names: “{name}” is “{label}”.</source>
        <translation>Triedy sa určia z názvov: „{name}“ je „{label}“.</translation>
    </message>
    <message numerus="yes">
        <source>{n} other file(s) will be left out.</source>
        <translation>
            <numerusform>Vynechá sa {n} iný súbor.</numerusform>
            <numerusform>Vynechajú sa {n} iné súbory.</numerusform>
            <numerusform>Vynechá sa {n} iných súborov.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} image(s) will be resized to {width} × {height}.</source>
        <translation>
            <numerusform>{n} obrázok sa upraví na veľkosť {width} × {height}.</numerusform>
            <numerusform>{n} obrázky sa upravia na veľkosť {width} × {height}.</numerusform>
            <numerusform>{n} obrázkov sa upraví na veľkosť {width} × {height}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an image, or it is damaged.</source>
        <translation>Nie je to obrázok alebo je poškodený.</translation>
    </message>
    <message>
        <source>Outer spaces, line breaks or control characters are not kept in: {texts}.</source>
        <translation>Okrajové medzery, zlomy riadkov a riadiace znaky sa nezachovajú v: {texts}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} empty sample(s) will be left out.</source>
        <translation>
            <numerusform>Vynechá sa {n} prázdna vzorka.</numerusform>
            <numerusform>Vynechajú sa {n} prázdne vzorky.</numerusform>
            <numerusform>Vynechá sa {n} prázdnych vzoriek.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part is training, validation or test, not “{text}”.</source>
        <translation>Množina môže byť training, validation alebo test, nie „{text}“.</translation>
    </message>
    <message>
        <source>The comma in “{text}” could be a decimal mark or could group thousands.</source>
        <translation>Čiarka v „{text}“ môže byť desatinná alebo môže oddeľovať tisíce.</translation>
    </message>
    <message>
        <source>bytes in a sample file</source>
        <translation>bajtov v súbore vzoriek</translation>
    </message>
    <message>
        <source>A size is a width and a height, such as 8x13, not “{text}”.</source>
        <translation>Veľkosť je šírka a výška, napr. 8x13, nie „{text}“.</translation>
    </message>
    <message>
        <source>The {option} must be one of {choices}, not “{text}”.</source>
        <translation>Voľba {option} musí mať jednu z hodnôt {choices}, nie „{text}“.</translation>
    </message>
    <message>
        <source>An image must be at least one pixel wide and high.</source>
        <translation>Obrázok musí mať na šírku aj na výšku aspoň jeden pixel.</translation>
    </message>
    <message numerus="yes">
        <source>The header promises {n} sample(s), {wanted} values in all, but {found} follow.</source>
        <translation>
            <numerusform>Hlavička uvádza {n} vzorku (hodnôt spolu: {wanted}), ale počet hodnôt za ňou je {found}.</numerusform>
            <numerusform>Hlavička uvádza {n} vzorky (hodnôt spolu: {wanted}), ale počet hodnôt za ňou je {found}.</numerusform>
            <numerusform>Hlavička uvádza {n} vzoriek (hodnôt spolu: {wanted}), ale počet hodnôt za ňou je {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format needs samples that have inputs and targets.</source>
        <translation>Tento formát potrebuje vzorky so vstupmi aj cieľmi.</translation>
    </message>
    <message>
        <source>Ignored columns are left out: {names}.</source>
        <translation>Ignorované stĺpce sa vynechajú: {names}.</translation>
    </message>
    <message>
        <source>Categories become nameless columns of 0 and 1, in alphabetical order: {names}.</source>
        <translation>Z kategórií budú nepomenované stĺpce núl a jednotiek v abecednom poradí: {names}.</translation>
    </message>
    <message>
        <source>Missing values become the column&apos;s mean, or no category: {names}.</source>
        <translation>Chýbajúce hodnoty sa nahradia priemerom stĺpca alebo zostanú bez kategórie: {names}.</translation>
    </message>
    <message>
        <source>Whether a column is a number or a category is not kept: {names}.</source>
        <translation>Nezachová sa, či je stĺpec číslo alebo kategória: {names}.</translation>
    </message>
    <message>
        <source>The names of the columns are not kept.</source>
        <translation>Názvy stĺpcov sa nezachovajú.</translation>
    </message>
    <message>
        <source>Targets move behind the inputs.</source>
        <translation>Ciele sa presunú za vstupy.</translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s) without a target will be left out.</source>
        <translation>
            <numerusform>Vynechá sa {n} vzorka bez cieľa.</numerusform>
            <numerusform>Vynechajú sa {n} vzorky bez cieľa.</numerusform>
            <numerusform>Vynechá sa {n} vzoriek bez cieľa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The training, validation and test parts are not kept.</source>
        <translation>Rozdelenie na trénovaciu, validačnú a testovaciu množinu sa nezachová.</translation>
    </message>
    <message>
        <source>The shape of the images is not kept.</source>
        <translation>Rozmery obrázkov sa nezachovajú.</translation>
    </message>
    <message>
        <source>It is not kept that the samples are a series in time.</source>
        <translation>Nezachová sa, že vzorky tvoria časový rad.</translation>
    </message>
    <message>
        <source>Pasted samples</source>
        <translation>Prilepené vzorky</translation>
    </message>
    <message>
        <source>It is not a table of samples, or its text has an unusual encoding.</source>
        <translation>Nie je to tabuľka vzoriek alebo má text nezvyčajné kódovanie.</translation>
    </message>
    <message>
        <source>“{name}” is ignored: {reason}.</source>
        <translation>Stĺpec „{name}“ sa ignoruje: {reason}.</translation>
    </message>
    <message numerus="yes">
        <source>There is no column “{name}” among these {n}: {names}.</source>
        <translation>
            <numerusform>Stĺpec „{name}“ neexistuje. Je tu {n} stĺpec: {names}.</numerusform>
            <numerusform>Stĺpec „{name}“ neexistuje. Sú tu {n} stĺpce: {names}.</numerusform>
            <numerusform>Stĺpec „{name}“ neexistuje. Je tu {n} stĺpcov: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>je prázdny</translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation>obsahuje dátumy</translation>
    </message>
    <message>
        <source>it is free text</source>
        <translation>obsahuje voľný text</translation>
    </message>
    <message>
        <source>it is an ID</source>
        <translation>je to identifikátor</translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation>čísluje riadky</translation>
    </message>
    <message>
        <source>There is only one column, of text. Is the separator right?</source>
        <translation>Je tu len jeden stĺpec, a to textový. Je oddeľovač správny?</translation>
    </message>
    <message>
        <source>No column is an input. A series needs a sliding window to train on.</source>
        <translation>Chýba vstupný stĺpec. Na trénovanie na časovom rade treba posuvné okno.</translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s) will take the mean, or no category.</source>
        <translation>
            <numerusform>{n} chýbajúci vstup sa nahradí priemerom alebo zostane bez kategórie.</numerusform>
            <numerusform>{n} chýbajúce vstupy sa nahradia priemerom alebo zostanú bez kategórie.</numerusform>
            <numerusform>{n} chýbajúcich vstupov sa nahradí priemerom alebo zostane bez kategórie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its patterns are of variable size, and a network needs one size.</source>
        <translation>Vzory majú premenlivú veľkosť, no sieť potrebuje jednotnú.</translation>
    </message>
    <message>
        <source>Its patterns have no targets, and backpropagation needs them.</source>
        <translation>Vzory nemajú ciele, no spätné šírenie chyby ich potrebuje.</translation>
    </message>
    <message>
        <source>The class word after each pattern is ignored.</source>
        <translation>Názov triedy za každým vzorom sa ignoruje.</translation>
    </message>
    <message>
        <source>The remap function is not applied: the targets are as written.</source>
        <translation>Funkcia remap sa nepoužije: ciele zostanú tak, ako sú zapísané.</translation>
    </message>
    <message>
        <source>bytes in an unpacked workbook</source>
        <translation>bajtov v rozbalenom zošite</translation>
    </message>
    <message>
        <source>It is protected by a password. Save a copy without one.</source>
        <translation>Súbor je chránený heslom. Uložte kópiu bez hesla.</translation>
    </message>
    <message>
        <source>cells between the sheet&apos;s first and last</source>
        <translation>buniek medzi prvou a poslednou bunkou hárka</translation>
    </message>
    <message>
        <source>It is not a workbook, or it is damaged.</source>
        <translation>Nie je to zošit alebo je poškodený.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are {names}.</source>
        <translation>Hárok „{name}“ neexistuje. Dostupné hárky: {names}.</translation>
    </message>
    <message>
        <source>The sheet “{name}” is read. The others are {names}.</source>
        <translation>Načíta sa hárok „{name}“. Ostatné hárky: {names}.</translation>
    </message>
    <message>
        <source>characters in a cell of Excel</source>
        <translation>znakov v bunke Excelu</translation>
    </message>
    <message>
        <source>samples for a sheet of Excel</source>
        <translation>vzoriek pre hárok Excelu</translation>
    </message>
    <message>
        <source>The name must end in one of {endings}.</source>
        <translation>Názov musí mať jednu z prípon {endings}.</translation>
    </message>
    <message numerus="yes">
        <source>The values of {names} are kept, but not the formula(s).</source>
        <translation>
            <numerusform>Hodnoty stĺpca {names} sa zachovajú, ale vzorec nie.</numerusform>
            <numerusform>Hodnoty stĺpcov {names} sa zachovajú, ale vzorce nie.</numerusform>
            <numerusform>Hodnoty stĺpcov {names} sa zachovajú, ale vzorce nie.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples to save.</source>
        <translation>Nie sú žiadne vzorky na uloženie.</translation>
    </message>
    <message>
        <source>It is not a weights file: {why}.</source>
        <translation>Nie je to súbor váh: {why}.</translation>
    </message>
    <message>
        <source>Layer {layer} has {n} biases, so each row of weights needs as many.</source>
        <translation>Počet biasov vrstvy {layer} je {n}, takže každý riadok váh musí mať toľko hodnôt.</translation>
    </message>
    <message>
        <source>The network has no neurons.</source>
        <translation>Sieť nemá žiadne neuróny.</translation>
    </message>
    <message>
        <source>Layer {layer} has the unknown activation “{name}”.</source>
        <translation>Vrstva {layer} má neznámu aktivačnú funkciu „{name}“.</translation>
    </message>
    <message>
        <source>Layer {layer} has {rows} rows of weights for {n} neurons below it.</source>
        <translation>Počet riadkov váh vrstvy {layer} je {rows}, ale počet neurónov pod ňou {n}.</translation>
    </message>
    <message>
        <source>The encoding does not fit the network.</source>
        <translation>Kódovanie nezodpovedá sieti.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Štart</translation>
    </message>
    <message>
        <source>Train, or go on training</source>
        <translation>Trénovať alebo pokračovať v trénovaní</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>STOP</translation>
    </message>
    <message>
        <source>Stop; Start goes on from here</source>
        <translation>Zastaviť; Štart odtiaľto pokračuje</translation>
    </message>
    <message>
        <source>One epoch</source>
        <translation>1 epocha</translation>
    </message>
    <message>
        <source>Take every training sample once</source>
        <translation>Prejsť raz každú trénovaciu vzorku</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reštart</translation>
    </message>
    <message>
        <source>Go back to the same first weights</source>
        <translation>Vrátiť sa k tým istým počiatočným váham</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Nové váhy</translation>
    </message>
    <message>
        <source>Draw other first weights</source>
        <translation>Vygenerovať iné počiatočné váhy</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Všetky súbory</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložiť</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>--save takes a name with one of these endings: {endings}.</source>
        <translation>--save prijíma názov s jednou z týchto prípon: {endings}.</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Hľadať v:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Typ súborov:</translation>
    </message>
    <message>
        <source>Type weights</source>
        <translation>Zadať váhy</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Uložené: {name}.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Vetvenie</translation>
    </message>
    <message>
        <source>Em is reached. Lower it to go on, or press Restart or New weights.</source>
        <translation>Em je dosiahnutá. Ak chcete pokračovať, znížte ju alebo stlačte Reštart či Nové váhy.</translation>
    </message>
    <message>
        <source>The epoch limit is reached. Raise it, under More, to go on.</source>
        <translation>Limit epoch je dosiahnutý. Ak chcete pokračovať, zvýšte ho v časti Viac.</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>„{text}“</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Presnosť</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Odpoveď</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cieľ</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Úplnosť</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Krivka</translation>
    </message>
    <message>
        <source>The network needs samples.</source>
        <translation>Sieť potrebuje vzorky.</translation>
    </message>
    <message numerus="yes">
        <source>{n} input(s)</source>
        <translation>
            <numerusform>{n} vstup</numerusform>
            <numerusform>{n} vstupy</numerusform>
            <numerusform>{n} vstupov</numerusform>
        </translation>
    </message>
    <message>
        <source>positive</source>
        <translation>kladná</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>záporná</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Váha</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Median E</source>
        <translation>Medián E</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Jeden krok</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Rekurzívne</translation>
    </message>
    <message>
        <source>forecast</source>
        <translation>predpoveď</translation>
    </message>
    <message>
        <source>Bits flipped</source>
        <translation>Invertované bity</translation>
    </message>
    <message>
        <source>Recognised, %</source>
        <translation>Rozpoznané, %</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>náhodný výber</translation>
    </message>
    <message>
        <source>Every variant is recognised.</source>
        <translation>Rozpoznané sú všetky varianty.</translation>
    </message>
    <message>
        <source>ink added</source>
        <translation>pridané</translation>
    </message>
    <message>
        <source>ink removed</source>
        <translation>zmazané</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Vzor</translation>
    </message>
    <message>
        <source>The series</source>
        <translation>Časový rad</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>Súbor sa neuložil.</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a lab file.</source>
        <translation>Súbor je poškodený alebo to nie je projekt.</translation>
    </message>
    <message>
        <source>each pattern</source>
        <translation>každý vzor</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>priemer</translation>
    </message>
    <message>
        <source>sampled →</source>
        <translation>výber →</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Predpoveď</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>Rozpoznávanie</translation>
    </message>
    <message>
        <source>First failures</source>
        <translation>Prvé zlyhania</translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation>Krivky chyby</translation>
    </message>
    <message>
        <source>{name}, off the plot</source>
        <translation>{name}, mimo grafu</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>presne</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>Vzorka {number}</translation>
    </message>
    <message>
        <source>Samples, by class</source>
        <translation>Vzorky podľa tried</translation>
    </message>
    <message>
        <source>Output neuron</source>
        <translation>Výstupný neurón</translation>
    </message>
    <message>
        <source>target</source>
        <translation>cieľ</translation>
    </message>
    <message>
        <source>output</source>
        <translation>výstup</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>Vrstva {number}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>nesprávne</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>vybraná</translation>
    </message>
    <message>
        <source>not drawn: {count}</source>
        <translation>nezobrazené: {count}</translation>
    </message>
    <message>
        <source>low E</source>
        <translation>nízka E</translation>
    </message>
    <message>
        <source>Click to start from here</source>
        <translation>Kliknutím začnete odtiaľto</translation>
    </message>
    <message>
        <source>Labs, samples and networks</source>
        <translation>Projekty, vzorky a siete</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Projekty</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvoriť</translation>
    </message>
    <message>
        <source>Open a folder of images</source>
        <translation>Otvoriť priečinok obrázkov</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>Otvára sa {name}…</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Ukladá sa…</translation>
    </message>
    <message>
        <source>This format cannot hold everything.</source>
        <translation>Tento formát nezachová všetko.</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Uložiť aj tak</translation>
    </message>
    <message>
        <source>Rows to answer</source>
        <translation>Riadky na predikciu</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Načítava sa…</translation>
    </message>
    <message>
        <source>{name} answers</source>
        <translation>{name} odpovede</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>odpoveď</translation>
    </message>
    <message>
        <source>This lab has unsaved work. Save it?</source>
        <translation>Projekt má neuložené zmeny. Chcete ho uložiť?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložiť</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Neukladať</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Viac</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Obnoviť</translation>
    </message>
    <message>
        <source>Forget every typed setting, and use the suggested ones.</source>
        <translation>Zabudnúť všetky zadané nastavenia a použiť odporúčané.</translation>
    </message>
    <message>
        <source>Samples a group</source>
        <translation>Veľkosť dávky</translation>
    </message>
    <message>
        <source>each group</source>
        <translation>každej dávke</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>odporúčané</translation>
    </message>
    <message>
        <source>The samples to learn from: an example, or a set of your own.</source>
        <translation>Vzorky, z ktorých sa sieť učí: príklad alebo vlastná množina.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otvoriť…</translation>
    </message>
    <message>
        <source>Gallery of examples…</source>
        <translation>Galéria príkladov…</translation>
    </message>
    <message>
        <source>New sample set…</source>
        <translation>Nová množina vzoriek…</translation>
    </message>
    <message>
        <source>Hidden layer {number}</source>
        <translation>Skrytá vrstva {number}</translation>
    </message>
    <message>
        <source>One neuron fewer</source>
        <translation>O neurón menej</translation>
    </message>
    <message>
        <source>One neuron more</source>
        <translation>O neurón viac</translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation>Odstrániť túto vrstvu</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>Pridať skrytú vrstvu</translation>
    </message>
    <message>
        <source>Output layer</source>
        <translation>Výstupná vrstva</translation>
    </message>
    <message>
        <source>The number of neurons must be {wanted}.</source>
        <translation>Počet neurónov musí byť {wanted}.</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>Scéna {number}</translation>
    </message>
    <message>
        <source>That was the last scene.</source>
        <translation>To bola posledná scéna.</translation>
    </message>
    <message>
        <source>Edit scenes</source>
        <translation>Upraviť scény</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Popis</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>Predchádzajúca scéna</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Ďalšia scéna</translation>
    </message>
    <message>
        <source>Put the lesson aside</source>
        <translation>Odložiť lekciu</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulár</translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation>Ukončiť režim prezentácie</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Scény</translation>
    </message>
    <message>
        <source>A few sentences. Write **bold** and *italic* with stars.</source>
        <translation>Niekoľko viet. **Tučné** písmo a *kurzívu* označte hviezdičkami.</translation>
    </message>
    <message>
        <source>Run on entering</source>
        <translation>Spustiť pri vstupe</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Skôr</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Neskôr</translation>
    </message>
    <message>
        <source>Delete this scene</source>
        <translation>Odstrániť túto scénu</translation>
    </message>
    <message>
        <source>Replace it with what is on screen</source>
        <translation>Nahradiť tým, čo je na obrazovke</translation>
    </message>
    <message>
        <source>Add what is on screen</source>
        <translation>Pridať to, čo je na obrazovke</translation>
    </message>
    <message>
        <source>Scenes are saved with the lab, so the lesson is one file.</source>
        <translation>Scény sa ukladajú s projektom, takže lekcia je jeden súbor.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Príručka</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Stránky</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Súbor</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Úpr&amp;avy</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Trénovanie</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazenie</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lekcie</translation>
    </message>
    <message>
        <source>Add a scene…</source>
        <translation>Pridať scénu…</translation>
    </message>
    <message>
        <source>Edit scenes…</source>
        <translation>Upraviť scény…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomocník</translation>
    </message>
    <message>
        <source>About Backprop Lab</source>
        <translation>O programe Backprop Lab</translation>
    </message>
    <message>
        <source>Paint points</source>
        <translation>Maľovať body</translation>
    </message>
    <message>
        <source>Draw patterns…</source>
        <translation>Kresliť vzory…</translation>
    </message>
    <message>
        <source>Generate samples…</source>
        <translation>Generovať vzorky…</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>Príklady…</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>Otvoriť priečinok obrázkov…</translation>
    </message>
    <message>
        <source>Open the clipboard…</source>
        <translation>Otvoriť zo schránky…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Otvoriť nedávne</translation>
    </message>
    <message>
        <source>Save lab</source>
        <translation>Uložiť projekt</translation>
    </message>
    <message>
        <source>Save lab as…</source>
        <translation>Uložiť projekt ako…</translation>
    </message>
    <message>
        <source>Save samples as…</source>
        <translation>Uložiť vzorky ako…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Protokol…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Pracovné listy…</translation>
    </message>
    <message>
        <source>Export the network…</source>
        <translation>Exportovať sieť…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ukončiť</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znova</translation>
    </message>
    <message>
        <source>Type weights…</source>
        <translation>Zadať váhy…</translation>
    </message>
    <message>
        <source>Threshold: S = Σw·y − T</source>
        <translation>Prah: S = Σw·y − T</translation>
    </message>
    <message>
        <source>Bias: S = Σw·y + b</source>
        <translation>Bias: S = Σw·y + b</translation>
    </message>
    <message>
        <source>Error γ</source>
        <translation>Chyba γ</translation>
    </message>
    <message>
        <source>Error δ</source>
        <translation>Chyba δ</translation>
    </message>
    <message>
        <source>An error leaves out its own F′</source>
        <translation>Chyba nezahŕňa vlastnú F′</translation>
    </message>
    <message>
        <source>An error includes its own F′</source>
        <translation>Chyba zahŕňa vlastnú F′</translation>
    </message>
    <message>
        <source>Next step or scene</source>
        <translation>Ďalší krok alebo scéna</translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation>Predchádzajúci krok alebo scéna</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>Režim prezentácie</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Podľa systému</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Označenie</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motív</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Väčší text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Menší text</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Bežná veľkosť textu</translation>
    </message>
    <message>
        <source>Train neural networks by backpropagation, and see how it works.</source>
        <translation>Trénujte neurónové siete spätným šírením chyby a pozrite sa, ako funguje.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The typeface is Inter.</source>
        <translation>Slobodný softvér pod licenciou MIT. Použité písmo je Inter.</translation>
    </message>
    <message>
        <source>The network is open. Try it on the Results page, or open samples for it.</source>
        <translation>Sieť je otvorená. Vyskúšajte ju na stránke Výsledky alebo k nej otvorte vzorky.</translation>
    </message>
    <message>
        <source>The table is empty: type or paste the samples into it.</source>
        <translation>Tabuľka je prázdna: zadajte alebo prilepte do nej vzorky.</translation>
    </message>
    <message>
        <source>There are no samples yet: type, paint or draw some.</source>
        <translation>Zatiaľ tu nie sú vzorky: zadajte, namaľujte alebo nakreslite ich.</translation>
    </message>
    <message>
        <source>Make windows…</source>
        <translation>Vytvoriť okná…</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Použiť odporúčané</translation>
    </message>
    <message>
        <source>Rewound to epoch {epoch}. Start, or any change, branches off from here.</source>
        <translation>Pretočené na epochu {epoch}. Štart alebo akákoľvek zmena odtiaľto začne novú vetvu.</translation>
    </message>
    <message>
        <source>Another engine or processor made this run: this is the nearest stored epoch, {epoch}.</source>
        <translation>Tento beh vznikol na inom výpočtovom jadre alebo procesore: toto je najbližšia uložená epocha, {epoch}.</translation>
    </message>
    <message>
        <source>Rewinding…</source>
        <translation>Pretáča sa…</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>Späť na koniec</translation>
    </message>
    <message>
        <source>Building the engine for this computer. This is done only once.</source>
        <translation>Zostavuje sa výpočtové jadro pre tento počítač. Robí sa to len raz.</translation>
    </message>
    <message>
        <source>Sweeping… STOP keeps the runs that are done.</source>
        <translation>Beží séria… STOP ponechá dokončené behy.</translation>
    </message>
    <message>
        <source>Training… Press STOP or Esc to pause.</source>
        <translation>Trénuje sa… Pozastavíte tlačidlom STOP alebo Esc.</translation>
    </message>
    <message>
        <source>Ready. Press Start or F5 to train.</source>
        <translation>Pripravené. Trénovanie spustí Štart alebo F5.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Séria behov</translation>
    </message>
    <message>
        <source>Train many runs at once, to see which settings work, and how often.</source>
        <translation>Spustite veľa behov naraz a zistite, ktoré nastavenia fungujú a ako často.</translation>
    </message>
    <message>
        <source>Train on sliding windows over a series, such as the Forecast example, then look ahead.</source>
        <translation>Natrénujte sieť na posuvných oknách časového radu, napr. na príklade Predpoveď, a potom predpovedajte.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Šum</translation>
    </message>
    <message>
        <source>Train on bit patterns, such as the 5×7 digits, then see how many bits can be flipped.</source>
        <translation>Natrénujte sieť na bitových vzoroch, napr. na čísliciach 5×7, a zistite, koľko bitov možno invertovať.</translation>
    </message>
    <message>
        <source>Kept results</source>
        <translation>Uchované výsledky</translation>
    </message>
    <message>
        <source>Delete this result</source>
        <translation>Odstrániť tento výsledok</translation>
    </message>
    <message>
        <source>Save tables…</source>
        <translation>Uložiť tabuľky…</translation>
    </message>
    <message>
        <source>Values to forecast</source>
        <translation>Dĺžka predpovede</translation>
    </message>
    <message>
        <source>Make the forecast</source>
        <translation>Predpovedať</translation>
    </message>
    <message>
        <source>Flip bits</source>
        <translation>Invertovať bity</translation>
    </message>
    <message>
        <source>Train the network first: press Start.</source>
        <translation>Najprv sieť natrénujte: stlačte Štart.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Počíta sa…</translation>
    </message>
    <message>
        <source>Row {row} is read as a sample: “{text}” does not sum up the rows above.</source>
        <translation>Riadok {row} sa načíta ako vzorka: „{text}“ nezhŕňa riadky nad ním.</translation>
    </message>
    <message>
        <source>“{text}” is not a number, though the rest of the column is. Correct it, or set the column’s kind to Number to read it as missing.</source>
        <translation>„{text}“ nie je číslo, hoci zvyšok stĺpca tvoria čísla. Opravte ho, alebo nastavte druh stĺpca na Číslo a bude sa brať ako chýbajúce.</translation>
    </message>
    <message>
        <source>it stands beside the table</source>
        <translation>stojí vedľa tabuľky</translation>
    </message>
    <message>
        <source>Only one sample is “{text}”. Is it a slip for “{other}”?</source>
        <translation>Len jedna vzorka je „{text}“. Nie je to preklep namiesto „{other}“?</translation>
    </message>
    <message>
        <source>Delete a result</source>
        <translation>Odstrániť výsledok</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>Druh grafu</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Behy</translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation>Porovnanie nastavení</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Trénuje sa…</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>Otvoriť beh</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Menené nastavenie</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Skúšané hodnoty</translation>
    </message>
    <message>
        <source>A list such as 0.1, 0.5; a range such as 2..8 or 0.1..0.5:0.1; layers as 8-4</source>
        <translation>Zoznam, napr. 0.1, 0.5; rozsah, napr. 2..8 alebo 0.1..0.5:0.1; vrstvy ako 8-4</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>Toto nemeniť</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Meniť</translation>
    </message>
    <message>
        <source>Vary another</source>
        <translation>Meniť ďalšie</translation>
    </message>
    <message>
        <source>Repeat over</source>
        <translation>Opakovať cez</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>seedy</translation>
    </message>
    <message>
        <source>folds</source>
        <translation>bloky</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Opakovania</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>Spustiť sériu</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>zostáva {time}</translation>
    </message>
    <message>
        <source>Sort by the deviation, largest first</source>
        <translation>Zoradiť podľa odchýlky, od najväčšej</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Od najhorších</translation>
    </message>
    <message>
        <source>PageDown goes on, and PageUp goes back.</source>
        <translation>PageDown ide ďalej, PageUp späť.</translation>
    </message>
    <message>
        <source>Press Next or PageDown for each step, or Start to train.</source>
        <translation>Po krokoch choďte tlačidlom Ďalej alebo PageDown; trénovanie spustí Štart.</translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation>Predikcia súboru…</translation>
    </message>
    <message>
        <source>Each sample</source>
        <translation>Každá vzorka</translation>
    </message>
    <message>
        <source>Σe over the training samples = {total}</source>
        <translation>Σe cez trénovacie vzorky = {total}</translation>
    </message>
    <message>
        <source>input</source>
        <translation>vstup</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>škálované</translation>
    </message>
    <message>
        <source>output y</source>
        <translation>výstup y</translation>
    </message>
    <message>
        <source>largest y − t</source>
        <translation>najväčšie y − t</translation>
    </message>
    <message>
        <source>Results need samples with their targets.</source>
        <translation>Na výsledky treba vzorky s cieľmi.</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Všetky</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Zámeny</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Rezíduá</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazať</translation>
    </message>
    <message>
        <source>Try an input</source>
        <translation>Vyskúšať vstup</translation>
    </message>
    <message numerus="yes">
        <source>{n} value(s)</source>
        <translation>
            <numerusform>{n} hodnota</numerusform>
            <numerusform>{n} hodnoty</numerusform>
            <numerusform>{n} hodnôt</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Kresliť</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Zadať</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Kliknúť</translation>
    </message>
    <message>
        <source>Type {wanted} values with spaces between them, not {found}.</source>
        <translation>Zadajte hodnoty oddelené medzerami. Treba ich {wanted}, nie {found}.</translation>
    </message>
    <message>
        <source>Largest outputs</source>
        <translation>Najväčšie výstupy</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>Pridať stĺpec</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Vstup</translation>
    </message>
    <message>
        <source>Input from a formula…</source>
        <translation>Vstup zo vzorca…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Výber</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Pridať riadok</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabuľka</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Rovina</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixely</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generovať…</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Písanie</translation>
    </message>
    <message>
        <source>Choose a class above, and drag here to paint its points.</source>
        <translation>Hore vyberte triedu a ťahaním sem nakreslite jej body.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Štetec</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Guma</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Trieda</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Veľkosť štetca</translation>
    </message>
    <message>
        <source>At its least, a click puts one point exactly there.</source>
        <translation>Pri najmenšej veľkosti pridá kliknutie jeden bod presne na dané miesto.</translation>
    </message>
    <message>
        <source>New plane</source>
        <translation>Nová rovina</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Veľkosť</translation>
    </message>
    <message>
        <source>Painting needs a set with two inputs and a class.</source>
        <translation>Na maľovanie treba množinu s dvoma vstupmi a triedou.</translation>
    </message>
    <message>
        <source>Paint a new set</source>
        <translation>Namaľovať novú množinu</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (nová)</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Maľovanie</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gumovanie</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Vzory</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Odstrániť</translation>
    </message>
    <message>
        <source>Label, such as A</source>
        <translation>Trieda, napr. A</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Trieda</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradiť</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Pridať</translation>
    </message>
    <message>
        <source>New set of patterns…</source>
        <translation>Nová množina vzorov…</translation>
    </message>
    <message>
        <source>Draw a pattern on the grid, give it a label, and press Add.</source>
        <translation>Nakreslite vzor do mriežky, napíšte jeho triedu a stlačte Pridať.</translation>
    </message>
    <message>
        <source>These samples are not pictures.</source>
        <translation>Tieto vzorky nie sú obrázky.</translation>
    </message>
    <message>
        <source>Draw a new set…</source>
        <translation>Nakresliť novú množinu…</translation>
    </message>
    <message>
        <source>The inputs are pixels…</source>
        <translation>Vstupy sú pixely…</translation>
    </message>
    <message>
        <source>Give the pattern a label.</source>
        <translation>Zadajte triedu vzoru.</translation>
    </message>
    <message>
        <source>Add pattern</source>
        <translation>Pridať vzor</translation>
    </message>
    <message>
        <source>Replace pattern</source>
        <translation>Nahradiť vzor</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>Odstrániť vzor</translation>
    </message>
    <message>
        <source>The picture needs {pixels} inputs of plain numbers; this set has {n}.</source>
        <translation>Obrázok potrebuje číselné vstupy v počte {pixels}; táto množina ich má {n}.</translation>
    </message>
    <message>
        <source>Image shape</source>
        <translation>Rozmery obrázka</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Šírka</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Výška</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Vystrihnúť</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Prilepiť</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Vyplniť nadol</translation>
    </message>
    <message>
        <source>Insert row</source>
        <translation>Vložiť riadok</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Duplikovať riadky</translation>
    </message>
    <message>
        <source>Move rows up</source>
        <translation>Posunúť riadky nahor</translation>
    </message>
    <message>
        <source>Move rows down</source>
        <translation>Posunúť riadky nadol</translation>
    </message>
    <message>
        <source>Move to part</source>
        <translation>Presunúť do množiny</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Odstrániť riadky</translation>
    </message>
    <message>
        <source>Rename column…</source>
        <translation>Premenovať stĺpec…</translation>
    </message>
    <message>
        <source>Sort rising</source>
        <translation>Zoradiť vzostupne</translation>
    </message>
    <message>
        <source>Sort falling</source>
        <translation>Zoradiť zostupne</translation>
    </message>
    <message>
        <source>Move column left</source>
        <translation>Posunúť stĺpec doľava</translation>
    </message>
    <message>
        <source>Move column right</source>
        <translation>Posunúť stĺpec doprava</translation>
    </message>
    <message>
        <source>Sliding window over it…</source>
        <translation>Posuvné okno zo stĺpca…</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Odstrániť stĺpce</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>Premenovať stĺpec</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Názov</translation>
    </message>
    <message>
        <source>Input from a formula</source>
        <translation>Vstup zo vzorca</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Vzorec</translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>Posunúť stĺpec</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Posunúť riadky</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Zoradiť</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Zoraďuje sa…</translation>
    </message>
    <message>
        <source>a wrong answer</source>
        <translation>nesprávna odpoveď</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>po krokoch</translation>
    </message>
    <message>
        <source>by neuron</source>
        <translation>po neurónoch</translation>
    </message>
    <message>
        <source>by layer</source>
        <translation>po vrstvách</translation>
    </message>
    <message>
        <source>by phase</source>
        <translation>po fázach</translation>
    </message>
    <message>
        <source>by sample</source>
        <translation>po vzorkách</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>po epochách</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Postup</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Prehrať</translation>
    </message>
    <message>
        <source>Go on by itself, at the pace set above</source>
        <translation>Pokračovať automaticky, tempom nastaveným hore</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Cvičenie</translation>
    </message>
    <message>
        <source>Hide each result, and type it yourself</source>
        <translation>Skryť každý výsledok a zadať ho samostatne</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Číslice</translation>
    </message>
    <message numerus="yes">
        <source>{n} digit(s)</source>
        <translation>
            <numerusform>{n} číslica</numerusform>
            <numerusform>{n} číslice</numerusform>
            <numerusform>{n} číslic</numerusform>
        </translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Všetky členy</translation>
    </message>
    <message>
        <source>Unfold long sums</source>
        <translation>Rozpísať dlhé súčty</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovať</translation>
    </message>
    <message>
        <source>This step as text</source>
        <translation>Tento krok ako text</translation>
    </message>
    <message>
        <source>This step as LaTeX</source>
        <translation>Tento krok ako LaTeX</translation>
    </message>
    <message>
        <source>The whole working as text</source>
        <translation>Celý výpočet ako text</translation>
    </message>
    <message>
        <source>The whole working as LaTeX</source>
        <translation>Celý výpočet ako LaTeX</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Ďalej</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>Váhy…</translation>
    </message>
    <message>
        <source>Click to go to its step</source>
        <translation>Kliknutím prejdete na príslušný krok</translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation>Doterajšie výsledky</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>Všetky čísla</translation>
    </message>
    <message>
        <source>Press STOP to go on step by step from there.</source>
        <translation>Stlačte STOP a odtiaľ môžete pokračovať krok za krokom.</translation>
    </message>
    <message>
        <source>There is nothing to work through yet.</source>
        <translation>Zatiaľ nie je čo počítať.</translation>
    </message>
    <message>
        <source>epoch {epoch}, sample {place} of {count}</source>
        <translation>epocha {epoch}, vzorka {place} z {count}</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Kopíruje sa…</translation>
    </message>
    <message numerus="yes">
        <source>Copied the first {n} step(s).</source>
        <translation>
            <numerusform>Skopíroval sa prvý {n} krok.</numerusform>
            <numerusform>Skopírovali sa prvé {n} kroky.</numerusform>
            <numerusform>Skopírovalo sa prvých {n} krokov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopírované.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Vaša odpoveď</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ukázať</translation>
    </message>
    <message>
        <source>Enter goes on</source>
        <translation>Enter – ďalej</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Vývojový diagram</translation>
    </message>
    <message>
        <source>next sample</source>
        <translation>ďalšia vzorka</translation>
    </message>
    <message>
        <source>no: next epoch</source>
        <translation>nie: ďalšia epocha</translation>
    </message>
    <message>
        <source>Adaptive step by layer</source>
        <translation>Adaptívny krok po vrstvách</translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation>Plocha chyby</translation>
    </message>
    <message>
        <source>Gradient by layer</source>
        <translation>Gradient po vrstvách</translation>
    </message>
    <message>
        <source>Weights over time</source>
        <translation>Vývoj váh</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Ďalšie grafy</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>Zavrieť tento graf</translation>
    </message>
    <message>
        <source>Input across</source>
        <translation>Vstup vodorovne</translation>
    </message>
    <message>
        <source>Input up</source>
        <translation>Vstup zvisle</translation>
    </message>
    <message>
        <source>The other inputs are held at their means.</source>
        <translation>Ostatné vstupy majú svoje priemerné hodnoty.</translation>
    </message>
    <message>
        <source>Here you will see the network&apos;s answers.</source>
        <translation>Tu uvidíte odpovede siete.</translation>
    </message>
    <message>
        <source>What it computes</source>
        <translation>Čo sieť počíta</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>V čase</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Výstupy</translation>
    </message>
    <message>
        <source>The arrow keys, Home and End rewind the run.</source>
        <translation>Beh pretočíte šípkami a klávesmi Home a End.</translation>
    </message>
    <message>
        <source>Drag to rewind</source>
        <translation>Potiahnutím pretočíte</translation>
    </message>
    <message>
        <source>log E</source>
        <translation>log E</translation>
    </message>
    <message>
        <source>log epoch</source>
        <translation>log epochy</translation>
    </message>
    <message>
        <source>Click to type a value</source>
        <translation>Kliknite a zadajte hodnotu</translation>
    </message>
    <message>
        <source>Sample to follow</source>
        <translation>Sledovaná vzorka</translation>
    </message>
    <message>
        <source>A sample&apos;s number, to see its signals. Or click it in a plot.</source>
        <translation>Číslo vzorky, ktorej signály chcete vidieť. Alebo na ňu kliknite v grafe.</translation>
    </message>
    <message>
        <source>The sample before</source>
        <translation>Predchádzajúca vzorka</translation>
    </message>
    <message>
        <source>The next sample</source>
        <translation>Ďalšia vzorka</translation>
    </message>
    <message>
        <source>Each weight as a square whose area is its size</source>
        <translation>Každá váha ako štvorec, ktorého obsah udáva jej veľkosť</translation>
    </message>
    <message>
        <source>Hinton</source>
        <translation>Hinton</translation>
    </message>
    <message>
        <source>The network has changed.</source>
        <translation>Sieť sa zmenila.</translation>
    </message>
    <message>
        <source>‖∂E/∂w‖, estimated</source>
        <translation>‖∂E/∂w‖, odhad</translation>
    </message>
    <message>
        <source>Most moved</source>
        <translation>Hlavné váhy</translation>
    </message>
    <message>
        <source>Mean α</source>
        <translation>Priemer α</translation>
    </message>
    <message>
        <source>Return to it</source>
        <translation>Vrátiť sa k nemu</translation>
    </message>
    <message numerus="yes">
        <source>{n} epoch(s)</source>
        <translation>
            <numerusform>{n} epocha</numerusform>
            <numerusform>{n} epochy</numerusform>
            <numerusform>{n} epoch</numerusform>
        </translation>
    </message>
    <message>
        <source>from run {} at epoch {}</source>
        <translation>z behu {} v epoche {}</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuálny</translation>
    </message>
    <message>
        <source>Return to a run</source>
        <translation>Vrátiť sa k behu</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Odstrániť beh</translation>
    </message>
    <message>
        <source>Main direction</source>
        <translation>Hlavný smer</translation>
    </message>
    <message>
        <source>Second direction</source>
        <translation>Druhý smer</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Dráha</translation>
    </message>
    <message>
        <source>Path, projected: {share:.0%} of it</source>
        <translation>Priemet dráhy: {share:.0%}</translation>
    </message>
    <message numerus="yes">
        <source>E from {n} sample(s)</source>
        <translation>
            <numerusform>E z {n} vzorky</numerusform>
            <numerusform>E z {n} vzoriek</numerusform>
            <numerusform>E z {n} vzoriek</numerusform>
        </translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>Váha vodorovne</translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation>Váha zvisle</translation>
    </message>
    <message>
        <source>Best plane</source>
        <translation>Hlavné osi</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Začať odtiaľto</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: {cause}</source>
        <translation>Neuloženú prácu nemožno zálohovať pre prípad pádu programu: {cause}</translation>
    </message>
    <message>
        <source>Another window&apos;s unsaved work is waiting too.</source>
        <translation>Čaká aj neuložená práca z ďalšieho okna.</translation>
    </message>
    <message>
        <source>Restore it…</source>
        <translation>Obnoviť ju…</translation>
    </message>
    <message>
        <source>Backprop Lab did not close properly. Restore the unsaved work of {time}?</source>
        <translation>Backprop Lab sa neukončil správne. Obnoviť neuloženú prácu z {time}?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Obnoviť</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Zahodiť</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Protokol</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Oddiely</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Uložiť…</translation>
    </message>
    <message>
        <source>{name} report</source>
        <translation>{name} protokol</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seedy</translation>
    </message>
    <message>
        <source>Step α</source>
        <translation>Krok α</translation>
    </message>
    <message>
        <source>Each seed gives a problem to work by hand. The solutions follow on their own pages.</source>
        <translation>Každý seed dá jednu úlohu na ručný výpočet. Riešenia nasledujú na samostatných stranách.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Pracovné listy</translation>
    </message>
    <message>
        <source>The error E after each epoch</source>
        <translation>Chyba E po každej epoche</translation>
    </message>
    <message>
        <source>Confusion matrix of {target}: {part}</source>
        <translation>Matica zámen pre {target}: {part}</translation>
    </message>
    <message>
        <source>What the network computes</source>
        <translation>Čo sieť počíta</translation>
    </message>
    <message>
        <source>What the network computes, with the other inputs held at their means</source>
        <translation>Čo sieť počíta, keď majú ostatné vstupy priemerné hodnoty</translation>
    </message>
    <message>
        <source>The network&apos;s outputs and their targets</source>
        <translation>Výstupy siete a ich ciele</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignorovaný</translation>
    </message>
    <message>
        <source>number</source>
        <translation>číslo</translation>
    </message>
    <message>
        <source>category</source>
        <translation>kategória</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>odvodený</translation>
    </message>
    <message>
        <source>class</source>
        <translation>trieda</translation>
    </message>
    <message>
        <source>{count} missing</source>
        <translation>chýba: {count}</translation>
    </message>
    <message>
        <source>The lesson is still here. Ctrl+L adds this as a scene.</source>
        <translation>Lekcia zostáva. Ctrl+L toto pridá ako scénu.</translation>
    </message>
    <message>
        <source>Rows and columns can be added later.</source>
        <translation>Riadky a stĺpce možno pridať neskôr.</translation>
    </message>
    <message>
        <source>New sample set</source>
        <translation>Nová množina vzoriek</translation>
    </message>
    <message>
        <source>My points</source>
        <translation>Moje body</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Moje vzory</translation>
    </message>
    <message>
        <source>New set of patterns</source>
        <translation>Nová množina vzorov</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>Otvoriť: {name}</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>schránka</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Okno</translation>
    </message>
    <message>
        <source>Each sample has so many values of “{name}” as inputs, and the next as its target.</source>
        <translation>Každá vzorka má ako vstupy toľkoto hodnôt stĺpca „{name}“ a ako cieľ nasledujúcu hodnotu.</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>Posuvné okno</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Príklady</translation>
    </message>
    <message>
        <source>Generate samples</source>
        <translation>Generovať vzorky</translation>
    </message>
    <message>
        <source>Kind of samples</source>
        <translation>Druh vzoriek</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generovať</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generuje sa…</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>čiarka</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>bodkočiarka</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tabulátor</translation>
    </message>
    <message>
        <source>space</source>
        <translation>medzera</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>zvislá čiara</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>jeden stĺpec</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hárok</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Oddeľovač</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Desatinný znak</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kódovanie</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Hlavička</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Prvé riadky</translation>
    </message>
    <message>
        <source>The first {samples}</source>
        <translation>Prvých {samples}</translation>
    </message>
    <message>
        <source>names the columns</source>
        <translation>názvy stĺpcov</translation>
    </message>
    <message numerus="yes">
        <source>{n} column(s)</source>
        <translation>
            <numerusform>{n} stĺpec</numerusform>
            <numerusform>{n} stĺpce</numerusform>
            <numerusform>{n} stĺpcov</numerusform>
        </translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Svetlý</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tmavý</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Vysoký kontrast</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>From one epoch a second to full speed. The result is the same.</source>
        <translation>Od jednej epochy za sekundu po plnú rýchlosť. Výsledok je rovnaký.</translation>
    </message>
    <message>
        <source>Error E</source>
        <translation>Chyba E</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Naplno</translation>
    </message>
    <message>
        <source>to {number}</source>
        <translation>do {number}</translation>
    </message>
    <message>
        <source>{weight} from {source}</source>
        <translation>{weight} z {source}</translation>
    </message>
    <message>
        <source>These cells do not fit the network from here.</source>
        <translation>Tieto bunky sa od tohto miesta do siete nezmestia.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Váhy</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>Počiatočné váhy</translation>
    </message>
    <message>
        <source>With typed first weights, the samples reach the network as typed, without scaling.</source>
        <translation>Pri ručne zadaných počiatočných váhach idú vzorky do siete tak, ako sú, bez škálovania.</translation>
    </message>
    <message>
        <source>Click to enlarge this view, and again to go back</source>
        <translation>Kliknutím tento graf zväčšíte, ďalším sa vrátite</translation>
    </message>
    <message>
        <source>Copy or save this figure</source>
        <translation>Kopírovať alebo uložiť tento obrázok</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>Uložiť PNG…</translation>
    </message>
    <message>
        <source>Save SVG…</source>
        <translation>Uložiť SVG…</translation>
    </message>
    <message>
        <source>Save data…</source>
        <translation>Uložiť údaje…</translation>
    </message>
    <message>
        <source>Pixel grid</source>
        <translation>Mriežka pixelov</translation>
    </message>
    <message>
        <source>Drag to draw. Begin on ink, or use the right button, to erase.</source>
        <translation>Kreslite ťahaním. Ak chcete gumovať, začnite na vyfarbenom pixeli alebo použite pravé tlačidlo.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Zobraziť všetko</translation>
    </message>
    <message>
        <source>{label} must be {wanted}, not “{text}”.</source>
        <translation>{label}: musí to byť {wanted}, nie „{text}“.</translation>
    </message>
    <message>
        <source>another split</source>
        <translation>iné rozdelenie</translation>
    </message>
    <message>
        <source>No such file or folder</source>
        <translation>Taký súbor alebo priečinok neexistuje</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Prístup bol odmietnutý</translation>
    </message>
    <message>
        <source>The disk is read-only</source>
        <translation>Disk je iba na čítanie</translation>
    </message>
    <message>
        <source>No space left on the disk</source>
        <translation>Na disku nie je miesto</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>Je to priečinok</translation>
    </message>
    <message>
        <source>L.–Marquardt</source>
        <translation>L.–Marquardt</translation>
    </message>
    <message>
        <source>That is not it. Check the arithmetic and the signs.</source>
        <translation>To nesedí. Skontrolujte výpočet a znamienka.</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Zoradiť podľa tohto stĺpca</translation>
    </message>
    <message>
        <source>In a spreadsheet, Ctrl+End goes to the last one.</source>
        <translation>V tabuľkovom procesore na poslednú prejde Ctrl+End.</translation>
    </message>
    <message>
        <source>best epoch</source>
        <translation>najlepšia epocha</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>ďalšie: {count}</translation>
    </message>
    <message>
        <source>{shown} of {count} samples, by class</source>
        <translation>Vzorky podľa tried: {shown} z {count}</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>vlastné</translation>
    </message>
    <message>
        <source>Your changed samples were left behind. Ctrl+Z brings them back.</source>
        <translation>Vaše zmenené vzorky sa opustili. Ctrl+Z ich vráti.</translation>
    </message>
    <message>
        <source>These samples are not saved, and are in no scene. Leave them?</source>
        <translation>Tieto vzorky nie sú uložené ani v žiadnej scéne. Opustiť ich?</translation>
    </message>
    <message>
        <source>&amp;Leave them</source>
        <translation>&amp;Opustiť ich</translation>
    </message>
    <message>
        <source>This lab holds a lesson. PageDown goes to its first scene.</source>
        <translation>Tento projekt obsahuje lekciu. PageDown otvorí jej prvú scénu.</translation>
    </message>
    <message>
        <source>Here the threshold is written as a bias, b = −T.</source>
        <translation>Prah je tu zapísaný ako bias, b = −T.</translation>
    </message>
    <message>
        <source>Keep the captions you typed?</source>
        <translation>Ponechať napísané popisy?</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Ponechať</translation>
    </message>
    <message>
        <source>“All terms” shows the whole sum.</source>
        <translation>Celý súčet ukáže tlačidlo Všetky členy.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table first.</source>
        <translation>V schránke nie je text. Najprv skopírujte tabuľku.</translation>
    </message>
    <message>
        <source>Further down, the columns differ. Check their roles.</source>
        <translation>Nižšie v súbore sú stĺpce iné. Skontrolujte ich roly.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Zväčšiť</translation>
    </message>
    <message>
        <source>Show all views</source>
        <translation>Zobraziť všetky grafy</translation>
    </message>
    <message>
        <source>The text is as large as this screen has room for.</source>
        <translation>Väčší text sa na túto obrazovku nezmestí.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Your work is still here: save it.</source>
        <translation>Nastala neočakávaná chyba. Vaša práca sa nestratila: uložte si ju.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trénovanie</translation>
    </message>
    <message>
        <source>Neuron j takes its inputs from neurons i and feeds neurons k; tⱼ is its target.</source>
        <translation>Neurón j dostáva vstupy od neurónov i a svoj výstup posiela neurónom k; tⱼ je jeho cieľ.</translation>
    </message>
    <message>
        <source>(t − 1) marks the move before this one.</source>
        <translation>(t − 1) označuje predchádzajúcu zmenu.</translation>
    </message>
    <message>
        <source>Each weight and each threshold has a Δ of its own.</source>
        <translation>Každá váha a každý prah má vlastné Δ.</translation>
    </message>
    <message>
        <source>The network is given</source>
        <translation>Sieť dostáva</translation>
    </message>
    <message>
        <source>Scaling and coding</source>
        <translation>Škálovanie a kódovanie</translation>
    </message>
    <message>
        <source>a neuron for each of {classes}: {high} for its own, otherwise {low}</source>
        <translation>po neuróne pre {classes}: {high} pre vlastnú hodnotu, inak {low}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>hodnota</translation>
    </message>
    <message>
        <source>E and e are of the scaled outputs. RMSE and the answers are in the samples&apos; units.</source>
        <translation>E a e sú zo škálovaných výstupov. RMSE a odpovede sú v pôvodných jednotkách.</translation>
    </message>
    <message>
        <source>The network must be 2 to {} sizes, each from 1 to {}, such as 2-2-1, not “{}”.</source>
        <translation>Sieť zadajte ako 2 až {} veľkostí, každú od 1 do {}, napr. 2-2-1, nie „{}“.</translation>
    </message>
    <message>
        <source>With only one sample, E is its error e.</source>
        <translation>Vzorka je len jedna, preto E je jej chyba e.</translation>
    </message>
    <message>
        <source>middle half of the runs</source>
        <translation>stredná polovica behov</translation>
    </message>
    <message>
        <source>bars in a neuron: its output for each sample</source>
        <translation>stĺpčeky v neuróne: výstup pre vzorky</translation>
    </message>
    <message>
        <source>Error curves of the five best settings</source>
        <translation>Krivky chyby piatich najlepších nastavení</translation>
    </message>
    <message>
        <source>at the best of the other settings</source>
        <translation>pri najlepších ostatných nastaveniach</translation>
    </message>
    <message>
        <source>undecided everywhere</source>
        <translation>všade nerozhodnuté</translation>
    </message>
    <message numerus="yes">
        <source>{n} target(s)</source>
        <translation>
            <numerusform>{n} cieľ</numerusform>
            <numerusform>{n} ciele</numerusform>
            <numerusform>{n} cieľov</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the lesson</source>
        <translation>Vrátiť sa k lekcii</translation>
    </message>
    <message>
        <source>The lesson is put aside.</source>
        <translation>Lekcia je odložená.</translation>
    </message>
    <message>
        <source>Scene {number} now holds what is on screen.</source>
        <translation>Scéna {number} teraz obsahuje to, čo je na obrazovke.</translation>
    </message>
    <message>
        <source>Go to the form</source>
        <translation>Prejsť na formulár</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Krok za krokom</translation>
    </message>
    <message>
        <source>Press “{button}” to see how many wrong bits the trained network can bear.</source>
        <translation>Stlačte „{button}“ a uvidíte, koľko chybných bitov natrénovaná sieť znesie.</translation>
    </message>
    <message>
        <source>Press “{button}” to have the trained network continue the series.</source>
        <translation>Stlačte „{button}“ a natrénovaná sieť bude v rade pokračovať.</translation>
    </message>
    <message>
        <source>Choose a run to open it on the Train page.</source>
        <translation>Vybraný beh sa otvorí na stránke Trénovanie.</translation>
    </message>
    <message>
        <source>Such as {a}*{b}, {a}^2 or sin {a}. Write the columns by their names.</source>
        <translation>Napr. {a}*{b}, {a}^2 alebo sin {a}. Stĺpce zapíšte ich názvami.</translation>
    </message>
    <message numerus="yes">
        <source>The sweep has made {n} run(s).</source>
        <translation>
            <numerusform>Séria vykonala {n} beh.</numerusform>
            <numerusform>Séria vykonala {n} behy.</numerusform>
            <numerusform>Séria vykonala {n} behov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice hides E, since you will work it out.</source>
        <translation>Cvičenie skrýva E, lebo ju vypočítate sami.</translation>
    </message>
    <message>
        <source>E has swung for {epochs} epochs, and got no lower than {lowest}.</source>
        <translation>E kolíše (počet epoch: {epochs}) a neklesla pod {lowest}.</translation>
    </message>
    <message>
        <source>E stayed at {last} for the last {epochs} epochs.</source>
        <translation>E za posledných {epochs} epoch zostala na {last}.</translation>
    </message>
    <message>
        <source>E went from {first} to {last} in the last {epochs} epochs.</source>
        <translation>E sa za posledných {epochs} epoch zmenila z {first} na {last}.</translation>
    </message>
    <message>
        <source>Try {what}</source>
        <translation>Skúsiť {what}</translation>
    </message>
    <message>
        <source>The first weights or the values are too large to compute with.</source>
        <translation>Počiatočné váhy alebo hodnoty sú na výpočet príliš veľké.</translation>
    </message>
    <message>
        <source>E is not finite at epoch 0.</source>
        <translation>E v epoche 0 nie je konečné číslo.</translation>
    </message>
    <message>
        <source>The step is too large: each update overshoots, and E grows without bound.</source>
        <translation>Krok učenia je príliš veľký: každá úprava prestrelí a E neobmedzene rastie.</translation>
    </message>
    <message>
        <source>E was lowest at epoch {epoch}; {steps}.</source>
        <translation>E bola najnižšia v epoche {epoch}; {steps}.</translation>
    </message>
    <message>
        <source>α is {step} where about {usual} would suit</source>
        <translation>α je {step}, vhodné by bolo asi {usual}</translation>
    </message>
    <message>
        <source>The weights of epoch {epoch}, where E was lowest, are put back; {steps}.</source>
        <translation>Vrátili sa váhy z epochy {epoch}, keď bola E najnižšia; {steps}.</translation>
    </message>
    <message>
        <source>E jumps up and down instead of falling: the step is probably too large.</source>
        <translation>E namiesto klesania skáče hore-dole: krok učenia je asi príliš veľký.</translation>
    </message>
    <message>
        <source>E swings between {low} and {high}; {steps}.</source>
        <translation>E kolíše medzi {low} a {high}; {steps}.</translation>
    </message>
    <message>
        <source>Each update seems to undo the last: the step is probably too large.</source>
        <translation>Zdá sa, že každá úprava ruší predchádzajúcu: krok učenia je asi príliš veľký.</translation>
    </message>
    <message>
        <source>E stays above {low}; {steps}.</source>
        <translation>E zostáva nad {low}; {steps}.</translation>
    </message>
    <message>
        <source>E falls very slowly: the step is probably too small.</source>
        <translation>E klesá veľmi pomaly: krok učenia je asi príliš malý.</translation>
    </message>
    <message>
        <source>E is still {error} after {epochs} epochs; {steps}.</source>
        <translation>E je po {epochs} epochách stále {error}; {steps}.</translation>
    </message>
    <message>
        <source>This task probably needs a hidden layer of non-linear neurons.</source>
        <translation>Táto úloha asi potrebuje skrytú vrstvu nelineárnych neurónov.</translation>
    </message>
    <message>
        <source>The network may have too few hidden neurons for this task.</source>
        <translation>Sieť má na túto úlohu možno primálo skrytých neurónov.</translation>
    </message>
    <message numerus="yes">
        <source>Try {n} hidden neuron(s)</source>
        <translation>
            <numerusform>Skúsiť {n} skrytý neurón</numerusform>
            <numerusform>Skúsiť {n} skryté neuróny</numerusform>
            <numerusform>Skúsiť {n} skrytých neurónov</numerusform>
        </translation>
    </message>
    <message>
        <source>E has stopped falling, perhaps because decay holds the weights back.</source>
        <translation>E prestala klesať, možno preto, že váhy brzdí útlm.</translation>
    </message>
    <message>
        <source>Turn decay off</source>
        <translation>Vypnúť útlm</translation>
    </message>
    <message>
        <source>E has stopped falling: this may be a plateau or a local minimum.</source>
        <translation>E prestala klesať: môže ísť o plató alebo lokálne minimum.</translation>
    </message>
    <message>
        <source>The network seems to be memorising its samples: it does ever worse on unseen ones.</source>
        <translation>Zdá sa, že sieť sa učí vzorky naspamäť: na neznámych sa stále zhoršuje.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Zastaviť včas</translation>
    </message>
    <message>
        <source>Scale the values</source>
        <translation>Škálovať hodnoty</translation>
    </message>
    <message>
        <source>Use a linear output</source>
        <translation>Použiť lineárny výstup</translation>
    </message>
    <message>
        <source>Targets run from {least} to {most}, outputs only from {low} to {high}.</source>
        <translation>Ciele siahajú od {least} do {most}, výstupy len od {low} do {high}.</translation>
    </message>
    <message>
        <source>Some targets lie where a {name} output can never reach.</source>
        <translation>Niektoré ciele ležia tam, kam výstup s funkciou {name} nikdy nedosiahne.</translation>
    </message>
    <message>
        <source>Set Em = {em}</source>
        <translation>Nastaviť Em = {em}</translation>
    </message>
    <message>
        <source>Rows {rows} contradict each other, with the same inputs but different targets, so E cannot fall below {floor}.</source>
        <translation>Riadky {rows} si odporujú: majú rovnaké vstupy, ale rôzne ciele, takže E nemôže klesnúť pod {floor}.</translation>
    </message>
    <message>
        <source>Em is {em}, and all such rows together leave E ≥ {floor}.</source>
        <translation>Em je {em} a všetky takéto riadky spolu dávajú E ≥ {floor}.</translation>
    </message>
    <message>
        <source>The inputs are far from 1 in size, which probably keeps the network from learning.</source>
        <translation>Veľkosť vstupov je ďaleko od 1, čo asi bráni sieti učiť sa.</translation>
    </message>
    <message>
        <source>“{name}” reaches the network as {least} to {most}.</source>
        <translation>„{name}“ prichádza do siete v rozsahu {least} až {most}.</translation>
    </message>
    <message>
        <source>Start again with a smaller step</source>
        <translation>Začať znova s menším krokom</translation>
    </message>
    <message>
        <source>Start from new random weights</source>
        <translation>Začať s novými náhodnými váhami</translation>
    </message>
    <message>
        <source>All {count} neurons of layer {layer} have the same weights.</source>
        <translation>Všetky neuróny vrstvy {layer} (spolu {count}) majú rovnaké váhy.</translation>
    </message>
    <message>
        <source>Hidden neurons with equal weights get equal updates, so they act as one.</source>
        <translation>Skryté neuróny s rovnakými váhami sa upravujú rovnako, takže pôsobia ako jeden.</translation>
    </message>
    <message>
        <source>Use tanh neurons</source>
        <translation>Použiť neuróny tanh</translation>
    </message>
    <message>
        <source>In layer {layer}, {dead} of {count} answer 0 to every sample tried.</source>
        <translation>Neuróny vrstvy {layer}, ktoré na každú skúšanú vzorku odpovedajú 0: {dead} z {count}.</translation>
    </message>
    <message>
        <source>Some ReLU neurons are dead: their slope is 0, so no error passes through them.</source>
        <translation>Niektoré neuróny ReLU sú mŕtve: ich derivácia je 0, takže cez ne neprejde žiadna chyba.</translation>
    </message>
    <message>
        <source>In layer {layer}, {share:.0%} of the outputs lie at an end of the range.</source>
        <translation>Vo vrstve {layer} leží {share:.0%} výstupov na okraji rozsahu.</translation>
    </message>
    <message>
        <source>Neurons are saturated: their slope is almost 0, so their weights barely move.</source>
        <translation>Neuróny sú nasýtené: ich derivácia je takmer 0, takže ich váhy sa skoro nemenia.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>The smallest task that needs a hidden layer.</source>
        <translation>Najmenšia úloha, ktorá potrebuje skrytú vrstvu.</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>One neuron and one straight line are enough.</source>
        <translation>Stačí jeden neurón a jedna priamka.</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>The same neuron as for AND, with a lower threshold.</source>
        <translation>Rovnaký neurón ako pri AND, len s nižším prahom.</translation>
    </message>
    <message>
        <source>3-bit parity</source>
        <translation>Parita 3 bitov</translation>
    </message>
    <message>
        <source>Is the number of ones odd?</source>
        <translation>Je počet jednotiek nepárny?</translation>
    </message>
    <message>
        <source>8-3-8 encoder</source>
        <translation>Kóder 8-3-8</translation>
    </message>
    <message>
        <source>Three hidden neurons invent a code for eight patterns.</source>
        <translation>Tri skryté neuróny si vymyslia kód pre osem vzorov.</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kružnice</translation>
    </message>
    <message>
        <source>One ring inside another.</source>
        <translation>Jeden prstenec v druhom.</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Polmesiace</translation>
    </message>
    <message>
        <source>Two arcs that no straight line can part.</source>
        <translation>Dva oblúky, ktoré žiadna priamka neoddelí.</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Zhluky</translation>
    </message>
    <message>
        <source>Three classes, with an output neuron for each.</source>
        <translation>Tri triedy, každá s vlastným výstupným neurónom.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Šachovnica</translation>
    </message>
    <message>
        <source>Nine squares in two colours.</source>
        <translation>Deväť políčok v dvoch farbách.</translation>
    </message>
    <message>
        <source>Two spirals</source>
        <translation>Dve špirály</translation>
    </message>
    <message>
        <source>A classic hard task, for two hidden layers.</source>
        <translation>Klasická ťažká úloha pre dve skryté vrstvy.</translation>
    </message>
    <message>
        <source>Curve y = f(x)</source>
        <translation>Krivka y = f(x)</translation>
    </message>
    <message>
        <source>Fit sin 2x + x/2 with a linear output.</source>
        <translation>Aproximácia sin 2x + x/2 s lineárnym výstupom.</translation>
    </message>
    <message>
        <source>Surface y = f(x₁, x₂)</source>
        <translation>Plocha y = f(x₁, x₂)</translation>
    </message>
    <message>
        <source>Fit the hills of sin 3x₁ · cos 2x₂.</source>
        <translation>Aproximácia kopcov funkcie sin 3x₁ · cos 2x₂.</translation>
    </message>
    <message>
        <source>Learn from 30 windows of a wave, then predict 15 values.</source>
        <translation>Učenie z 30 okien vlny, potom predpoveď 15 hodnôt.</translation>
    </message>
    <message>
        <source>5×7 digits</source>
        <translation>Číslice 5×7</translation>
    </message>
    <message>
        <source>Ten bit patterns, with an output neuron for each.</source>
        <translation>Desať bitových vzorov, každý s vlastným výstupným neurónom.</translation>
    </message>
    <message>
        <source>8×13 letters</source>
        <translation>Písmená 8×13</translation>
    </message>
    <message>
        <source>The 26 capitals, as on a number plate.</source>
        <translation>26 veľkých písmen ako na evidenčnom čísle auta.</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Kosatce</translation>
    </message>
    <message>
        <source>Fisher&apos;s three species, from four measurements of a flower.</source>
        <translation>Fisherove tri druhy podľa štyroch rozmerov kvetu.</translation>
    </message>
    <message>
        <source>8×8 handwritten digits</source>
        <translation>Písané číslice 8×8</translation>
    </message>
    <message>
        <source>1,797 digits as people wrote them.</source>
        <translation>1 797 číslic tak, ako ich napísali ľudia.</translation>
    </message>
    <message>
        <source>Give the values to try, such as 0.1, 0.5 or 2..8.</source>
        <translation>Zadajte hodnoty na vyskúšanie, napr. 0.1, 0.5 alebo 2..8.</translation>
    </message>
    <message>
        <source>“{text}” is not a range such as 2..8, or 0.1..0.5:0.1 with its step.</source>
        <translation>„{text}“ nie je rozsah ako 2..8 alebo 0.1..0.5:0.1 s krokom.</translation>
    </message>
    <message>
        <source>runs in a sweep</source>
        <translation>behov v sérii</translation>
    </message>
    <message>
        <source>A setting can be varied only once.</source>
        <translation>Každé nastavenie možno meniť len raz.</translation>
    </message>
    <message>
        <source>There must be at least one seed.</source>
        <translation>Treba aspoň jeden seed.</translation>
    </message>
    <message>
        <source>There can be 2 to {count} folds.</source>
        <translation>Počet blokov môže byť 2 až {count}.</translation>
    </message>
    <message>
        <source>Folds fix the parts, so their shares cannot be varied.</source>
        <translation>Množiny sú dané blokmi, takže ich podiely nemožno meniť.</translation>
    </message>
    <message>
        <source>A sweep needs an epoch limit, so that each run ends.</source>
        <translation>Séria potrebuje limit epoch, aby sa každý beh skončil.</translation>
    </message>
    <message>
        <source>The series ends here, so there is nothing to compare the forecast with.</source>
        <translation>Časový rad sa tu končí, takže predpoveď nie je s čím porovnať.</translation>
    </message>
    <message>
        <source>RMSE is {} one step ahead, and {} for the recursive forecast.</source>
        <translation>RMSE je {} pri predpovedi o krok dopredu a {} pri rekurzívnej predpovedi.</translation>
    </message>
    <message>
        <source>That one feeds on its own answers, so its errors can pile up.</source>
        <translation>Tá vychádza z vlastných odpovedí, takže sa jej chyby môžu hromadiť.</translation>
    </message>
    <message>
        <source>Deviation, one step</source>
        <translation>Odchýlka, jeden krok</translation>
    </message>
    <message>
        <source>Deviation, recursive</source>
        <translation>Odchýlka, rekurzívne</translation>
    </message>
    <message>
        <source>A forecast needs samples made by a sliding window over a series.</source>
        <translation>Predpoveď potrebuje vzorky vytvorené posuvným oknom z časového radu.</translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried, up to {n} flipped bit(s).</source>
        <translation>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovaným bitom.</numerusform>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovanými bitmi.</numerusform>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovanými bitmi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried up to {n} flipped bit(s); beyond that, {count} at random.</source>
        <translation>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovaným bitom; ďalej {count} náhodných.</numerusform>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovanými bitmi; ďalej {count} náhodných.</numerusform>
            <numerusform>Vyskúšali sa všetky varianty s najviac {n} invertovanými bitmi; ďalej {count} náhodných.</numerusform>
        </translation>
    </message>
    <message>
        <source>exhaustive</source>
        <translation>úplné</translation>
    </message>
    <message>
        <source>Largest Hamming distance</source>
        <translation>Najväčšia Hammingova vzdialenosť</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Prehľadanie</translation>
    </message>
    <message>
        <source>First taken for</source>
        <translation>Prvá zámena za</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianty</translation>
    </message>
    <message>
        <source>Still recognised</source>
        <translation>Ešte rozpoznané</translation>
    </message>
    <message>
        <source>This needs patterns whose inputs are all bits, each with a class.</source>
        <translation>Na to treba vzory, ktorých všetky vstupy sú bity a každý má triedu.</translation>
    </message>
    <message>
        <source>reached Em</source>
        <translation>dosiahol Em</translation>
    </message>
    <message>
        <source>epoch limit</source>
        <translation>limit epoch</translation>
    </message>
    <message>
        <source>short gradient</source>
        <translation>malý gradient</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>zastavený včas</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergoval</translation>
    </message>
    <message>
        <source>Training, % right</source>
        <translation>Trénovanie, % úspechu</translation>
    </message>
    <message>
        <source>Validation, % right</source>
        <translation>Validácia, % úspechu</translation>
    </message>
    <message>
        <source>Test, % right</source>
        <translation>Test, % úspechu</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>Trénovacia RMSE</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>Validačná RMSE</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>Testovacia RMSE</translation>
    </message>
    <message numerus="yes">
        <source>{n} seed(s)</source>
        <translation>
            <numerusform>{n} seed</numerusform>
            <numerusform>{n} seedy</numerusform>
            <numerusform>{n} seedov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} fold(s)</source>
        <translation>
            <numerusform>{n} blok</numerusform>
            <numerusform>{n} bloky</numerusform>
            <numerusform>{n} blokov</numerusform>
        </translation>
    </message>
    <message>
        <source>as suggested for each run</source>
        <translation>podľa odporúčania pre každý beh</translation>
    </message>
    <message>
        <source>Ranked by the validation part.</source>
        <translation>Zoradené podľa validačnej množiny.</translation>
    </message>
    <message>
        <source>Ranked by the held-out folds.</source>
        <translation>Zoradené podľa odložených blokov krížovej validácie.</translation>
    </message>
    <message>
        <source>Ranked by reaching Em, then by epochs, then by E.</source>
        <translation>Zoradené podľa dosiahnutia Em, potom podľa epoch a potom podľa E.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} run(s), over {repeats}.</source>
        <translation>
            <numerusform>{done} z {n} behu; opakovania: {repeats}.</numerusform>
            <numerusform>{done} z {n} behov; opakovania: {repeats}.</numerusform>
            <numerusform>{done} z {n} behov; opakovania: {repeats}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Epochs are the median of all runs, and blank where half or more never reach Em.</source>
        <translation>Epochy sú mediánom všetkých behov; chýbajú tam, kde aspoň polovica behov Em nedosiahne.</translation>
    </message>
    <message>
        <source>Some rules ignore some of these settings, so their rows repeat.</source>
        <translation>Niektoré pravidlá časť týchto nastavení nepoužívajú, preto sa ich riadky opakujú.</translation>
    </message>
    <message>
        <source>With early stopping, E and the scores are those of the best epoch.</source>
        <translation>Pri včasnom zastavení sú E a výsledky z najlepšej epochy.</translation>
    </message>
    <message>
        <source>Reached Em, %</source>
        <translation>Dosiahli Em, %</translation>
    </message>
    <message>
        <source>Epochs to Em</source>
        <translation>Epochy do Em</translation>
    </message>
    <message>
        <source>Diverged, %</source>
        <translation>Divergovali, %</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Každý beh</translation>
    </message>
    <message>
        <source>One neuron draws a line</source>
        <translation>Jeden neurón kreslí priamku</translation>
    </message>
    <message>
        <source>XOR needs a hidden layer</source>
        <translation>XOR potrebuje skrytú vrstvu</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <translation>Jedna úprava váh ručne</translation>
    </message>
    <message>
        <source>The step size</source>
        <translation>Veľkosť kroku učenia</translation>
    </message>
    <message>
        <source>Per-sample, batch and momentum</source>
        <translation>Po vzorkách, dávkovo a s momentom</translation>
    </message>
    <message>
        <source>Why weights start random</source>
        <translation>Prečo sú počiatočné váhy náhodné</translation>
    </message>
    <message>
        <source>The encoder invents a code</source>
        <translation>Kóder si vymyslí kód</translation>
    </message>
    <message>
        <source>Overfitting and early stopping</source>
        <translation>Preučenie a včasné zastavenie</translation>
    </message>
    <message>
        <source>Vanishing gradients</source>
        <translation>Miznúce gradienty</translation>
    </message>
    <message>
        <source>Reading noisy letters</source>
        <translation>Čítanie zašumených písmen</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>Predpovedanie</translation>
    </message>
    <message>
        <source>Two spirals: a race</source>
        <translation>Dve špirály: preteky</translation>
    </message>
    <message>
        <source>A neuron weighs its inputs, adds them up and compares the sum with a **threshold**. The points where the two are equal form a straight line. With random weights, the line is in the wrong place.</source>
        <translation>Neurón vynásobí vstupy váhami, sčíta ich a súčet porovná s **prahom**. Body, v ktorých sa súčet rovná prahu, tvoria priamku. Pri náhodných váhach leží priamka na nesprávnom mieste.</translation>
    </message>
    <message>
        <source>AND is 1 only when both inputs are 1. Each wrong answer nudges the weights, and the line moves until it **cuts off that one corner**.</source>
        <translation>AND je 1 len vtedy, keď sú oba vstupy 1. Každá nesprávna odpoveď trochu zmení váhy a priamka sa posúva, až **oddelí práve tento roh**.</translation>
    </message>
    <message>
        <source>Look at the weights that it found. Either one alone is less than the threshold, but **the two together exceed it**. That is AND.</source>
        <translation>Pozrite sa na nájdené váhy. Každá z nich je menšia než prah, ale **spolu ho prekročia**. To je AND.</translation>
    </message>
    <message>
        <source>The same neuron learns OR. The weights come out much the same, but **the threshold is lower**, so one input is enough. The line has moved to the opposite corner.</source>
        <translation>Ten istý neurón sa naučí OR. Váhy vyjdú podobné, ale **prah je nižší**, takže stačí jeden vstup. Priamka sa presunula k protiľahlému rohu.</translation>
    </message>
    <message>
        <source>XOR is 1 when the inputs differ. The two classes lie on opposite diagonals. Try to part them with **one straight line**.</source>
        <translation>XOR je 1, keď sa vstupy líšia. Každá z dvoch tried leží na inej uhlopriečke. Skúste ich oddeliť **jednou priamkou**.</translation>
    </message>
    <message>
        <source>One neuron cannot do it either. It ends up answering **0.5 to everything**, and the error stops falling. More epochs will not help.</source>
        <translation>Samotný neurón to tiež nedokáže. Nakoniec odpovedá **na všetko 0.5** a chyba prestane klesať. Ďalšie epochy nepomôžu.</translation>
    </message>
    <message>
        <source>One neuron</source>
        <translation>Jeden neurón</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Skrytá vrstva</translation>
    </message>
    <message>
        <source>Now add a **hidden layer** of two neurons. Each draws a line of its own, and the output neuron combines the two. All four answers come out right.</source>
        <translation>Teraz pridajme **skrytú vrstvu** s dvoma neurónmi. Každý nakreslí vlastnú priamku a výstupný neurón ich skombinuje. Všetky štyri odpovede vyjdú správne.</translation>
    </message>
    <message>
        <source>Sigmoid neurons</source>
        <translation>Sigmoidné neuróny</translation>
    </message>
    <message>
        <source>Linear neurons</source>
        <translation>Lineárne neuróny</translation>
    </message>
    <message>
        <source>Make the hidden neurons linear, and XOR is out of reach again. A sum of weighted sums is just another weighted sum. A hidden layer needs a **non-linear activation**.</source>
        <translation>S lineárnymi skrytými neurónmi je XOR opäť nedosiahnuteľný. Súčet vážených súčtov je len ďalší vážený súčet. Skrytá vrstva potrebuje **nelineárnu aktivačnú funkciu**.</translation>
    </message>
    <message>
        <source>**The output error.** The answer is too low, so y − t is negative. We multiply it by the slope F′(S), to learn how the error depends on the sum.</source>
        <translation>**Chyba výstupu.** Odpoveď je príliš nízka, takže rozdiel y − t je záporný. Vynásobíme ho deriváciou F′(S), aby sme zistili, ako chyba závisí od súčtu.</translation>
    </message>
    <message>
        <source>**Backward.** Hidden neurons have no targets. Each takes a share of the output&apos;s error, through the weight that joins them.</source>
        <translation>**Spätný chod.** Skryté neuróny nemajú ciele. Každý prevezme časť chyby výstupu cez váhu, ktorá ho s výstupom spája.</translation>
    </message>
    <message>
        <source>**The gradient.** For each weight, multiply the error at its end by the signal at its start. Where that signal is 0, so is the gradient.</source>
        <translation>**Gradient.** Pre každú váhu vynásobíme chybu na jej konci signálom na jej začiatku. Kde je tento signál 0, je nulový aj gradient.</translation>
    </message>
    <message>
        <source>That is all there is to backpropagation. Repeat it for every sample, some hundreds of times, and the network **learns XOR**.</source>
        <translation>To je celé spätné šírenie chyby. Zopakujte ho pre každú vzorku niekoľkostokrát a sieť sa **naučí XOR**.</translation>
    </message>
    <message>
        <source>Three neurons</source>
        <translation>Tri neuróny</translation>
    </message>
    <message>
        <source>There are eight patterns, each with a single 1. The network only has to copy its input to its output. But everything must pass through **three hidden neurons**.</source>
        <translation>Máme osem vzorov, každý s jedinou jednotkou. Sieť má len skopírovať vstup na výstup. Všetko však musí prejsť cez **tri skryté neuróny**.</translation>
    </message>
    <message>
        <source>Follow the fourth pattern. The hidden neurons answer roughly **0, 1, 1**, and the output layer reads the pattern back from that.</source>
        <translation>Sledujte štvrtý vzor. Skryté neuróny odpovedia približne **0, 1, 1** a výstupná vrstva z toho vzor obnoví.</translation>
    </message>
    <message>
        <source>The sixth pattern becomes **1, 1, 1**. Round the hidden outputs, and each of the eight has three bits of its own. The network has invented a binary code.</source>
        <translation>Zo šiesteho vzoru sa stane **1, 1, 1**. Po zaokrúhlení skrytých výstupov má každý z ôsmich vzorov vlastnú trojicu bitov. Sieť si vymyslela binárny kód.</translation>
    </message>
    <message>
        <source>With one hidden neuron, the passage is **too narrow**. The error stays high, and several patterns are mixed up.</source>
        <translation>S jedným skrytým neurónom je priechod **príliš úzky**. Chyba zostáva vysoká a sieť si viaceré vzory pletie.</translation>
    </message>
    <message>
        <source>At first both errors fall. Then the curve starts to chase the noise: the training error goes on falling, but the validation error climbs. This is **overfitting**.</source>
        <translation>Spočiatku klesajú obe chyby. Potom krivka začne kopírovať šum: trénovacia chyba ďalej klesá, ale validačná stúpa. To je **preučenie**.</translation>
    </message>
    <message>
        <source>**Early stopping** ends training once the validation error has stopped falling, and keeps the best weights. The curve fits the training points less well, and new points much better.</source>
        <translation>**Včasné zastavenie** ukončí trénovanie, keď validačná chyba prestane klesať, a ponechá najlepšie váhy. Krivka vystihuje trénovacie body horšie, no nové oveľa lepšie.</translation>
    </message>
    <message>
        <source>**Weight decay** is another cure. It pulls the weights towards zero, and small weights cannot make sharp bends. Even after long training, the validation error stays low.</source>
        <translation>Ďalším liekom je **útlm váh**. Ťahá váhy k nule a malé váhy nevytvoria ostré ohyby. Validačná chyba zostáva nízka aj po dlhom trénovaní.</translation>
    </message>
    <message>
        <source>Deep sigmoid</source>
        <translation>Hlboká, sigmoida</translation>
    </message>
    <message>
        <source>One layer</source>
        <translation>Jedna vrstva</translation>
    </message>
    <message>
        <source>One hidden layer of sigmoid neurons learns to part the two moons. Would **more layers** do it faster?</source>
        <translation>Jedna skrytá vrstva sigmoidných neurónov sa naučí oddeliť dva polmesiace. Zvládlo by to **viac vrstiev** rýchlejšie?</translation>
    </message>
    <message>
        <source>Here are six sigmoid layers, with the same step. The error **hardly moves**, and the answers are no better than guesses.</source>
        <translation>Tu je šesť sigmoidných vrstiev s rovnakým krokom učenia. Chyba sa **takmer nemení** a odpovede nie sú lepšie než hádanie.</translation>
    </message>
    <message>
        <source>Now the same six layers, with **ReLU**. Its slope is 1 wherever the neuron is active. The moons are learned in a few dozen epochs at most.</source>
        <translation>Teraz tých istých šesť vrstiev s **ReLU**. Jej derivácia je 1 všade, kde je neurón aktívny. Sieť sa polmesiace naučí nanajvýš za niekoľko desiatok epoch.</translation>
    </message>
    <message>
        <source>With ReLU, the gradients of all the layers are of **similar size**, so all the layers learn. This is one reason why deep networks use it.</source>
        <translation>S ReLU sú gradienty všetkých vrstiev **podobne veľké**, takže sa učia všetky vrstvy. Aj preto ju hlboké siete používajú.</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Príliš malý</translation>
    </message>
    <message>
        <source>One linear neuron is to fit a straight line. It has just a weight and a threshold, so we can draw E for every pair of them. Training is a walk downhill on this **error surface**.</source>
        <translation>Jeden lineárny neurón má preložiť bodmi priamku. Má len váhu a prah, takže môžeme vykresliť E pre každú ich dvojicu. Trénovanie je zostup po tejto **ploche chyby**.</translation>
    </message>
    <message>
        <source>**Too small a step.** Every move goes downhill, but the moves are tiny. The epochs run out long before the bottom of the valley.</source>
        <translation>**Príliš malý krok.** Každý posun vedie nadol, ale posuny sú nepatrné. Epochy sa minú dávno pred dnom údolia.</translation>
    </message>
    <message>
        <source>**A good step.** From the same start, the path drops into the valley and follows it to the bottom. A few dozen epochs are enough.</source>
        <translation>**Dobrý krok.** Z toho istého miesta dráha klesne do údolia a ide ním až na dno. Stačí niekoľko desiatok epoch.</translation>
    </message>
    <message>
        <source>**Too large a step.** Each move overshoots the valley and lands on the other side. The path zigzags, and the error falls more slowly than before.</source>
        <translation>**Príliš veľký krok.** Každý posun údolie preskočí a skončí na druhej strane. Dráha kľučkuje a chyba klesá pomalšie než predtým.</translation>
    </message>
    <message>
        <source>A little larger still, and each move lands higher than the last. The error grows without limit: training **diverges**. When you see this, make the step smaller.</source>
        <translation>Ešte o niečo väčší krok a každý posun skončí vyššie než predchádzajúci. Chyba neobmedzene rastie: trénovanie **diverguje**. Keď to uvidíte, zmenšite krok.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Dávkovo</translation>
    </message>
    <message>
        <source>Batch, large step</source>
        <translation>Dávkovo, veľký krok</translation>
    </message>
    <message>
        <source>**Batch** training adds up the gradients of all the samples, and moves once an epoch. The path is smooth, but it crawls along the floor of the valley.</source>
        <translation>**Dávkové** trénovanie sčíta gradienty všetkých vzoriek a váhy upraví raz za epochu. Dráha je hladká, ale po dne údolia sa len vlečie.</translation>
    </message>
    <message>
        <source>**Per-sample** training moves after every sample. Here it can take a step ten times larger, at which batch training diverges. It arrives in far fewer epochs.</source>
        <translation>Trénovanie **po vzorkách** upravuje váhy po každej vzorke. Tu znesie desaťkrát väčší krok, pri ktorom dávkové trénovanie diverguje. Do cieľa príde za oveľa menej epoch.</translation>
    </message>
    <message>
        <source>Back to batch, now with **momentum**: each move repeats a part of the last one. Like a rolling ball, it gathers speed along the valley and arrives several times sooner.</source>
        <translation>Opäť dávkovo, teraz s **momentom**: každý posun zopakuje časť predchádzajúceho. Ako kotúľajúca sa guľa naberá v údolí rýchlosť a do cieľa príde niekoľkokrát skôr.</translation>
    </message>
    <message>
        <source>With **too much momentum** the ball can hardly stop. It swings past the minimum again and again, and the error rises and falls in waves.</source>
        <translation>S **priveľkým momentom** guľa takmer nevie zastaviť. Znova a znova preletí cez minimum a chyba vo vlnách stúpa a klesá.</translation>
    </message>
    <message>
        <source>Start with every weight at zero. The two hidden neurons get the same error and make the same moves, so they stay **twins**. Two copies of one line cannot solve XOR.</source>
        <translation>Začnime so všetkými váhami nulovými. Oba skryté neuróny dostávajú rovnakú chybu a menia sa rovnako, takže zostanú **dvojčatami**. Dve kópie jednej priamky XOR nevyriešia.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Samé nuly</translation>
    </message>
    <message>
        <source>Small random weights **break the symmetry**. The neurons differ from the start, each finds a job of its own, and XOR is learned.</source>
        <translation>Malé náhodné váhy **narušia symetriu**. Neuróny sa od začiatku líšia, každý si nájde vlastnú úlohu a sieť sa XOR naučí.</translation>
    </message>
    <message>
        <source>Lucky start</source>
        <translation>Šťastný štart</translation>
    </message>
    <message>
        <source>Unlucky start</source>
        <translation>Smolný štart</translation>
    </message>
    <message>
        <source>Spare neurons</source>
        <translation>Neuróny navyše</translation>
    </message>
    <message>
        <source>One cure is to start again from other weights. Another is to add **spare neurons**. With more ways downhill, the network is seldom trapped.</source>
        <translation>Jedným liekom je začať znova s inými váhami. Druhým je pridať **neuróny navyše**. Keď nadol vedie viac ciest, sieť uviazne len zriedka.</translation>
    </message>
    <message>
        <source>Each letter is a grid of 8 × 13 pixels, and each pixel is one input. There is an output neuron for every letter. The one that answers most strongly **names the letter**.</source>
        <translation>Každé písmeno je mriežka 8 × 13 pixelov a každý pixel je jeden vstup. Každé písmeno má svoj výstupný neurón. Ten, ktorý odpovie najsilnejšie, **určí písmeno**.</translation>
    </message>
    <message>
        <source>The network sees just **one clean picture** of each letter. Soon it reads all 26 correctly.</source>
        <translation>Sieť vidí z každého písmena len **jeden čistý obrázok**. Čoskoro číta všetkých 26 správne.</translation>
    </message>
    <message>
        <source>How much noise can it bear? With a few pixels flipped, it is almost always right. With half of them flipped, no letter is left, and it can **only guess**.</source>
        <translation>Koľko šumu znesie? Pri niekoľkých invertovaných pixeloch odpovedá takmer vždy správne. Keď ich invertujeme polovicu, z písmena nič nezostane a sieť môže **len hádať**.</translation>
    </message>
    <message>
        <source>To forecast a series, slide a **window** along it. Six values in a row are the inputs, and the value after them is the target. Each row is the one above, moved on by one.</source>
        <translation>Pri predpovedi časového radu po ňom posúvame **okno**. Šesť hodnôt za sebou tvorí vstupy a nasledujúca hodnota je cieľ. Každý riadok je ten predchádzajúci, posunutý o jednu hodnotu.</translation>
    </message>
    <message>
        <source>One linear neuron learns to predict the next value. With a **fixed step**, which we had to guess, it takes thousands of epochs.</source>
        <translation>Jeden lineárny neurón sa učí predpovedať nasledujúcu hodnotu. S **pevným krokom**, ktorý sme museli odhadnúť, to trvá tisíce epoch.</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Pevný krok</translation>
    </message>
    <message>
        <source>**The update.** Each weight takes a small step against its gradient. After that, this sample&apos;s error is a little smaller.</source>
        <translation>**Úprava váh.** Každá váha urobí malý krok proti svojmu gradientu. Chyba tejto vzorky je potom o niečo menšia.</translation>
    </message>
    <message>
        <source>Other random weights, and nothing else is changed. Two samples are learned, and the other two stay near 0.5, each a toss-up. No small move helps much: this is a **local minimum**.</source>
        <translation>Iné náhodné váhy, nič ďalšie sa nezmenilo. Dve vzorky sa sieť naučí, zvyšné dve zostanú pri 0.5 ako hod mincou. Žiadny malý posun veľmi nepomôže: je to **lokálne minimum**.</translation>
    </message>
    <message>
        <source>The **adaptive step** is worked out anew for each sample, to remove as much of its error as possible. There is nothing to guess, and Em is reached several times sooner.</source>
        <translation>**Adaptívny krok** sa pre každú vzorku počíta nanovo tak, aby odstránil čo najviac z jej chyby. Netreba nič odhadovať a Em sa dosiahne niekoľkokrát skôr.</translation>
    </message>
    <message>
        <source>One step ahead, from true values, the forecast is almost exact. To see further, the network must feed on its own answers. Then small errors **pile up**.</source>
        <translation>O krok dopredu, zo skutočných hodnôt, je predpoveď takmer presná. Aby sieť dovidela ďalej, musí vychádzať z vlastných odpovedí. Vtedy sa malé chyby **hromadia**.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Spätné šírenie chyby</translation>
    </message>
    <message>
        <source>Two spirals wind round each other, so the border between them must wind too. Three learning rules will race on this task, from **the same first weights**.</source>
        <translation>Dve špirály sa vinú okolo seba, takže sa musí vinúť aj hranica medzi nimi. Na tejto úlohe budú pretekať tri pravidlá učenia, s **rovnakými počiatočnými váhami**.</translation>
    </message>
    <message>
        <source>Plain **backpropagation** has one step for all the weights. Where the surface is flat, the gradient is small and so are the moves. It gets there, but slowly.</source>
        <translation>Obyčajné **spätné šírenie chyby** má jeden krok pre všetky váhy. Na plochých miestach je malý gradient aj posuny. Do cieľa dôjde, ale pomaly.</translation>
    </message>
    <message>
        <source>**Rprop** uses only the sign of the gradient. Each weight has its own step, which grows while the sign holds and shrinks when it flips. It needs several times fewer epochs.</source>
        <translation>**Rprop** používa len znamienko gradientu. Každá váha má vlastný krok, ktorý rastie, kým znamienko zostáva, a zmenší sa, keď sa obráti. Potrebuje niekoľkokrát menej epoch.</translation>
    </message>
    <message>
        <source>**Adam** joins momentum with a step scaled for each weight. It too beats the plain rule by far. Which of the two is faster depends on the task and the settings.</source>
        <translation>**Adam** spája momentum s krokom prispôsobeným každej váhe. Aj on ďaleko predbehne obyčajné pravidlo. Ktorý z týchto dvoch je rýchlejší, závisí od úlohy a nastavení.</translation>
    </message>
    <message>
        <source>E is not finite before any update: the weights or values are too large.</source>
        <translation>E nie je konečné číslo už pred prvou úpravou: váhy alebo hodnoty sú príliš veľké.</translation>
    </message>
    <message>
        <source>Diverged at epoch {epoch}: the step α = {step} is too large. The weights of epoch {kept}, which had the lowest E, are kept.</source>
        <translation>Divergencia v epoche {epoch}: krok α = {step} je príliš veľký. Zostávajú váhy z epochy {kept}, ktorá mala najnižšiu E.</translation>
    </message>
    <message numerus="yes">
        <source>Reached Em after {n} epoch(s).</source>
        <translation>
            <numerusform>Em dosiahnutá po {n} epoche.</numerusform>
            <numerusform>Em dosiahnutá po {n} epochách.</numerusform>
            <numerusform>Em dosiahnutá po {n} epochách.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached the limit of {n} epoch(s) before Em.</source>
        <translation>
            <numerusform>Limit {n} epochy sa dosiahol skôr než Em.</numerusform>
            <numerusform>Limit {n} epoch sa dosiahol skôr než Em.</numerusform>
            <numerusform>Limit {n} epoch sa dosiahol skôr než Em.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): the gradient is shorter than ε.</source>
        <translation>
            <numerusform>Zastavené po {n} epoche: gradient je kratší než ε.</numerusform>
            <numerusform>Zastavené po {n} epochách: gradient je kratší než ε.</numerusform>
            <numerusform>Zastavené po {n} epochách: gradient je kratší než ε.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped early after {n} epoch(s): the validation error no longer falls.</source>
        <translation>
            <numerusform>Včasné zastavenie po {n} epoche: validačná chyba už neklesá.</numerusform>
            <numerusform>Včasné zastavenie po {n} epochách: validačná chyba už neklesá.</numerusform>
            <numerusform>Včasné zastavenie po {n} epochách: validačná chyba už neklesá.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s).</source>
        <translation>
            <numerusform>Zastavené po {n} epoche.</numerusform>
            <numerusform>Zastavené po {n} epochách.</numerusform>
            <numerusform>Zastavené po {n} epochách.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained for {n} epoch(s).</source>
        <translation>
            <numerusform>Trénovanie trvalo {n} epochu.</numerusform>
            <numerusform>Trénovanie trvalo {n} epochy.</numerusform>
            <numerusform>Trénovanie trvalo {n} epoch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): no step lowers the error any further.</source>
        <translation>
            <numerusform>Zastavené po {n} epoche: žiadny krok už chybu nezníži.</numerusform>
            <numerusform>Zastavené po {n} epochách: žiadny krok už chybu nezníži.</numerusform>
            <numerusform>Zastavené po {n} epochách: žiadny krok už chybu nezníži.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached the limit of {n} epoch(s).</source>
        <translation>
            <numerusform>Dosiahol sa limit {n} epochy.</numerusform>
            <numerusform>Dosiahol sa limit {n} epoch.</numerusform>
            <numerusform>Dosiahol sa limit {n} epoch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The network answers as at its best epoch, {epoch}.</source>
        <translation>Sieť odpovedá ako vo svojej najlepšej epoche ({epoch}).</translation>
    </message>
    <message>
        <source>RMSE on the test samples is {rmse}.</source>
        <translation>RMSE na testovacích vzorkách je {rmse}.</translation>
    </message>
    <message>
        <source>RMSE is {} on the training samples and {} on the validation samples.</source>
        <translation>RMSE je {} na trénovacích vzorkách a {} na validačných.</translation>
    </message>
    <message>
        <source>RMSE is {rmse}.</source>
        <translation>RMSE je {rmse}.</translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} test sample(s).</source>
        <translation>
            <numerusform>Správne: {right} z {n} testovacej vzorky.</numerusform>
            <numerusform>Správne: {right} z {n} testovacích vzoriek.</numerusform>
            <numerusform>Správne: {right} z {n} testovacích vzoriek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All {n} sample(s) are right.</source>
        <translation>
            <numerusform>{n} vzorka je určená správne.</numerusform>
            <numerusform>Všetky {n} vzorky sú určené správne.</numerusform>
            <numerusform>Všetkých {n} vzoriek je určených správne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} sample(s).</source>
        <translation>
            <numerusform>Správne: {right} z {n} vzorky.</numerusform>
            <numerusform>Správne: {right} z {n} vzoriek.</numerusform>
            <numerusform>Správne: {right} z {n} vzoriek.</numerusform>
        </translation>
    </message>
    <message>
        <source>(epoch {epoch})</source>
        <translation>(epocha {epoch})</translation>
    </message>
    <message>
        <source>Run {number}</source>
        <translation>Beh {number}</translation>
    </message>
    <message>
        <source>E is the cross-entropy</source>
        <translation>E je krížová entropia</translation>
    </message>
    <message>
        <source>E is the squared error</source>
        <translation>E je kvadratická chyba</translation>
    </message>
    <message>
        <source>{setting} until epoch {epoch}</source>
        <translation>{setting} do epochy {epoch}</translation>
    </message>
    <message>
        <source>typed weights</source>
        <translation>zadané váhy</translation>
    </message>
    <message>
        <source>The validation and test shares leave nothing to train on.</source>
        <translation>Pri takom validačnom a testovacom podiele nezostane nič na trénovanie.</translation>
    </message>
    <message>
        <source>output neurons</source>
        <translation>výstupných neurónov</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>váh</translation>
    </message>
    <message>
        <source>The weights are for a {have} network, but {wanted} is needed here.</source>
        <translation>Váhy sú pre sieť {have}, ale tu treba {wanted}.</translation>
    </message>
    <message>
        <source>Softmax needs targets that are one choice among classes, a neuron each.</source>
        <translation>Softmax potrebuje ciele, ktoré sú výberom jednej z tried, s neurónom pre každú triedu.</translation>
    </message>
    <message>
        <source>This rule is made for the squared error, so it cannot train softmax.</source>
        <translation>Toto pravidlo je určené pre kvadratickú chybu, preto nemôže trénovať softmax.</translation>
    </message>
    <message>
        <source>The adaptive step is found for one sample: update after each sample.</source>
        <translation>Adaptívny krok sa počíta pre jednu vzorku: zvoľte úpravu po každej vzorke.</translation>
    </message>
    <message>
        <source>Levenberg–Marquardt solves an equation for each weight and takes at most {limit}, but this network has {weights}. Use fewer neurons, or Rprop.</source>
        <translation>Metóda Levenberg–Marquardt rieši rovnicu pre každú váhu a zvládne ich najviac {limit}, no táto sieť ich má {weights}. Použite menej neurónov alebo Rprop.</translation>
    </message>
    <message>
        <source>The weights were made for other columns or categories than these.</source>
        <translation>Váhy vznikli pre iné stĺpce alebo kategórie.</translation>
    </message>
    <message>
        <source>other samples</source>
        <translation>iné vzorky</translation>
    </message>
    <message>
        <source>There is no sample {number}: they run from 1 to {count}.</source>
        <translation>Vzorka {number} neexistuje: čísla idú od 1 do {count}.</translation>
    </message>
    <message>
        <source>Sample {number} has no target.</source>
        <translation>Vzorka {number} nemá cieľ.</translation>
    </message>
    <message>
        <source>Freeze biases</source>
        <translation>Zmraziť biasy</translation>
    </message>
    <message>
        <source>Biases keep their first values: Δb = 0.</source>
        <translation>Biasy si zachovajú počiatočné hodnoty: Δb = 0.</translation>
    </message>
    <message>
        <source>The bias has the wrong sign: b is added to the sum.</source>
        <translation>Bias má nesprávne znamienko: b sa k súčtu pripočítava.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>bias</translation>
    </message>
    <message>
        <source>Update a bias</source>
        <translation>Úprava biasu</translation>
    </message>
    <message>
        <source>Gradient of a bias</source>
        <translation>Gradient pre bias</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>prah</translation>
    </message>
    <message>
        <source>sheet “{name}”</source>
        <translation>hárok „{name}“</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>riadok {row}</translation>
    </message>
    <message>
        <source>column {column}</source>
        <translation>stĺpec {column}</translation>
    </message>
    <message>
        <source>Too many {what}: the limit is {limit}.</source>
        <translation>Priveľa {what}: limit je {limit}.</translation>
    </message>
    <message>
        <source>Each cell must hold one number or one word.</source>
        <translation>Každá bunka musí obsahovať jedno číslo alebo jedno slovo.</translation>
    </message>
    <message>
        <source>A formula needs an input that holds numbers.</source>
        <translation>Vzorec potrebuje vstup, ktorý obsahuje čísla.</translation>
    </message>
    <message>
        <source>The formula must use at least one input.</source>
        <translation>Vzorec musí použiť aspoň jeden vstup.</translation>
    </message>
    <message>
        <source>There is already a column “{name}”.</source>
        <translation>Stĺpec „{name}“ už existuje.</translation>
    </message>
    <message>
        <source>Its numbers come from a formula. Change the columns that the formula uses.</source>
        <translation>Tieto čísla počíta vzorec. Zmeňte stĺpce, ktoré vzorec používa.</translation>
    </message>
    <message>
        <source>These cells are {width} columns wide, and the table has room for {room}.</source>
        <translation>Počet stĺpcov týchto buniek je {width}, no tabuľka má miesto len pre {room}.</translation>
    </message>
    <message>
        <source>“{text}” is not a number. To type words, make the column a category.</source>
        <translation>„{text}“ nie je číslo. Ak chcete písať slová, zmeňte stĺpec na kategóriu.</translation>
    </message>
    <message>
        <source>The class needs a name.</source>
        <translation>Trieda potrebuje názov.</translation>
    </message>
    <message>
        <source>The targets here are not classes.</source>
        <translation>Tieto ciele nie sú triedy.</translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation>Každý stĺpec potrebuje vlastný názov.</translation>
    </message>
    <message>
        <source>The table needs at least one column.</source>
        <translation>Tabuľka potrebuje aspoň jeden stĺpec.</translation>
    </message>
    <message>
        <source>“{text}” was never seen in training. The network knows {known}.</source>
        <translation>Hodnota „{text}“ sa pri trénovaní nevyskytla. Sieť pozná: {known}.</translation>
    </message>
    <message>
        <source>“{formula}” has no finite value at {place}.</source>
        <translation>„{formula}“ nemá konečnú hodnotu pre {place}.</translation>
    </message>
    <message>
        <source>A formula may have at most {limit} characters.</source>
        <translation>Vzorec môže mať najviac {limit} znakov.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Vzorec je prázdny.</translation>
    </message>
    <message>
        <source>Formula, character {place}: {cause}</source>
        <translation>Vzorec, znak {place}: {cause}</translation>
    </message>
    <message>
        <source>this number is too large.</source>
        <translation>toto číslo je príliš veľké.</translation>
    </message>
    <message>
        <source>“{text}” has no meaning in a formula.</source>
        <translation>„{text}“ nemá vo vzorci význam.</translation>
    </message>
    <message>
        <source>“{text}” is not a function or a name. The names here are {names}.</source>
        <translation>„{text}“ nie je funkcia ani názov. Dostupné názvy: {names}.</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end.</source>
        <translation>na konci chýba číslo alebo názov.</translation>
    </message>
    <message>
        <source>“{text}” cannot stand here.</source>
        <translation>„{text}“ tu nemôže byť.</translation>
    </message>
    <message>
        <source>a sign such as * is missing before “{text}”.</source>
        <translation>pred „{text}“ chýba operátor, napr. *.</translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation>vnorenie je príliš hlboké.</translation>
    </message>
    <message>
        <source>this bracket is never closed.</source>
        <translation>táto zátvorka nie je uzavretá.</translation>
    </message>
    <message>
        <source>write the inverse by name, such as arcsin, or as 1/…</source>
        <translation>inverznú funkciu zapíšte názvom, napr. arcsin, prevrátenú hodnotu ako 1/…</translation>
    </message>
    <message>
        <source>{name} takes two values, as in {name}(0; 5).</source>
        <translation>{name} vyžaduje dve hodnoty, napr. {name}(0; 5).</translation>
    </message>
    <message>
        <source>The range must end above its start.</source>
        <translation>Koniec rozsahu musí byť väčší než začiatok.</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Šum σ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>NAND</source>
        <translation>NAND</translation>
    </message>
    <message>
        <source>NOR</source>
        <translation>NOR</translation>
    </message>
    <message>
        <source>parity (XOR)</source>
        <translation>parita (XOR)</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>majorita</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Pravdivostná tabuľka</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funkcia</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bity</translation>
    </message>
    <message>
        <source>N-M-N encoder</source>
        <translation>Kóder N-M-N</translation>
    </message>
    <message>
        <source>Patterns N</source>
        <translation>Vzory N</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Triedy</translation>
    </message>
    <message>
        <source>Squares a side</source>
        <translation>Polí na stranu</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Závity</translation>
    </message>
    <message>
        <source>f(x)</source>
        <translation>f(x)</translation>
    </message>
    <message>
        <source>f(x₁, x₂)</source>
        <translation>f(x₁, x₂)</translation>
    </message>
    <message>
        <source>First x</source>
        <translation>Prvé x</translation>
    </message>
    <message>
        <source>Step of x</source>
        <translation>Krok x</translation>
    </message>
    <message>
        <source>Training windows</source>
        <translation>Trénovacie okná</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validácia</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>cells after encoding</source>
        <translation>buniek po zakódovaní</translation>
    </message>
    <message>
        <source>No column is a target.</source>
        <translation>Žiadny stĺpec nie je cieľom.</translation>
    </message>
    <message>
        <source>No training sample has its target yet.</source>
        <translation>Žiadna trénovacia vzorka ešte nemá cieľ.</translation>
    </message>
    <message>
        <source>It has no values yet.</source>
        <translation>Zatiaľ nemá žiadne hodnoty.</translation>
    </message>
    <message>
        <source>This number is too large to compute with.</source>
        <translation>Toto číslo je na výpočet príliš veľké.</translation>
    </message>
    <message>
        <source>A series must hold numbers, not words.</source>
        <translation>Časový rad musí obsahovať čísla, nie slová.</translation>
    </message>
    <message>
        <source>The window must be at least 1, and shorter than the series ({length}).</source>
        <translation>Okno musí mať dĺžku aspoň 1 a byť kratšie než časový rad ({length}).</translation>
    </message>
    <message>
        <source>{} training, {} validation, {} test</source>
        <translation>trénovacie:&#xa0;{}, validačné:&#xa0;{}, testovacie:&#xa0;{}</translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s)</source>
        <translation>
            <numerusform>{n} chýbajúci vstup</numerusform>
            <numerusform>{n} chýbajúce vstupy</numerusform>
            <numerusform>{n} chýbajúcich vstupov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a target, left out</source>
        <translation>
            <numerusform>{n} bez cieľa, vynechaná</numerusform>
            <numerusform>{n} bez cieľa, vynechané</numerusform>
            <numerusform>{n} bez cieľa, vynechaných</numerusform>
        </translation>
    </message>
    <message>
        <source>samples</source>
        <translation>vzoriek</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>stĺpcov</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>buniek</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>celé číslo</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>číslo</translation>
    </message>
    <message>
        <source>above {limit}</source>
        <translation>viac než {limit}</translation>
    </message>
    <message>
        <source>at least {limit}</source>
        <translation>aspoň {limit}</translation>
    </message>
    <message>
        <source>below {limit}</source>
        <translation>menej než {limit}</translation>
    </message>
    <message>
        <source>at most {limit}</source>
        <translation>najviac {limit}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>jedna z možností {choices}</translation>
    </message>
    <message>
        <source>sample, batch or a number of samples</source>
        <translation>sample, batch alebo počet vzoriek</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true alebo false</translation>
    </message>
    <message>
        <source>numbers of neurons such as 8,4, or 0 for no hidden layer</source>
        <translation>zoznam počtov neurónov, napr. 8,4, alebo 0 pre sieť bez skrytej vrstvy</translation>
    </message>
    <message>
        <source>at most {limit} hidden layers</source>
        <translation>najviac {limit} skrytých vrstiev</translation>
    </message>
    <message>
        <source>at most {limit} neurons a layer</source>
        <translation>najviac {limit} neurónov vo vrstve</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Skryté neuróny</translation>
    </message>
    <message>
        <source>The number of neurons in each hidden layer.</source>
        <translation>Počet neurónov v každej skrytej vrstve.</translation>
    </message>
    <message>
        <source>F in y = F(S), for all hidden layers or for each in turn.</source>
        <translation>Aktivačná funkcia F v y = F(S), pre všetky skryté vrstvy alebo postupne pre každú.</translation>
    </message>
    <message>
        <source>F in y = F(S), for the output layer.</source>
        <translation>Aktivačná funkcia F v y = F(S) pre výstupnú vrstvu.</translation>
    </message>
    <message>
        <source>How far each update moves a weight: Δw = −α·∂E/∂w. For Rprop, the first Δ.</source>
        <translation>Krok učenia určuje, o koľko úprava posunie váhu: Δw = −α·∂E/∂w. Pri Rprop je to prvé Δ.</translation>
    </message>
    <message>
        <source>Target Em</source>
        <translation>Cieľová Em</translation>
    </message>
    <message>
        <source>Training stops once E ≤ Em.</source>
        <translation>Trénovanie sa zastaví, keď E ≤ Em.</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>gradient</translation>
    </message>
    <message>
        <source>adaptive step</source>
        <translation>adapt. krok</translation>
    </message>
    <message>
        <source>Rprop</source>
        <translation>Rprop</translation>
    </message>
    <message>
        <source>Ready. Ctrl+Z brings back the run on “{name}”.</source>
        <translation>Pripravené. Ctrl+Z vráti beh na množine „{name}“.</translation>
    </message>
    <message>
        <source>The validation error is {now}, and was only {lowest} at epoch {epoch}.</source>
        <translation>Validačná chyba je {now}, no v epoche {epoch} bola len {lowest}.</translation>
    </message>
    <message>
        <source>**Forward.** We show the network the second sample, as the first has only zeros. Each neuron works out its weighted sum S, and then its output y = F(S).</source>
        <translation>**Dopredný chod.** Sieti predložíme druhú vzorku, lebo v prvej sú samé nuly. Každý neurón vypočíta svoj vážený súčet S a potom výstup y = F(S).</translation>
    </message>
    <message>
        <source>Nobody tells the hidden neurons what to do. Only the outputs have targets. Yet all eight patterns **get through**. A neuron&apos;s bars are its outputs for the eight.</source>
        <translation>Skrytým neurónom nikto nehovorí, čo majú robiť. Ciele majú len výstupy. A predsa všetkých osem vzorov **prejde**. Stĺpce v neuróne sú jeho výstupy pre týchto osem.</translation>
    </message>
    <message>
        <source>These points are a smooth wave plus noise, and the curve is the untrained network. It will learn from only some of them. The rest are held back for **validation**, to show how it does on new points.</source>
        <translation>Tieto body sú hladká vlna so šumom a krivka je ešte nenaučená sieť. Bude sa učiť len z niektorých bodov. Ostatné odložíme na **validáciu**, aby sme videli, ako si poradí s novými.</translation>
    </message>
    <message>
        <source>The sigmoid&apos;s slope is at most ¼, and the error is multiplied by it in every layer on the way back. The first layer&apos;s gradient is mostly over a hundred times smaller than the last one&apos;s. It has **vanished**.</source>
        <translation>Derivácia sigmoidy je najviac ¼ a chyba sa ňou cestou späť násobí v každej vrstve. Gradient prvej vrstvy je väčšinou vyše stokrát menší než gradient poslednej. **Zmizol**.</translation>
    </message>
    <message>
        <source>Good step</source>
        <translation>Dobrý krok</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Príliš veľký</translation>
    </message>
    <message>
        <source>Larger still</source>
        <translation>Ešte väčší</translation>
    </message>
    <message>
        <source>Per-sample</source>
        <translation>Po vzorkách</translation>
    </message>
    <message>
        <source>With momentum</source>
        <translation>S momentom</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Náhodné váhy</translation>
    </message>
    <message>
        <source>Now flip twenty pixels of each letter at random. The network has learned only the clean letters below, yet it reads most of the noisy ones. It **generalises**.</source>
        <translation>Teraz v každom písmene náhodne invertujme dvadsať pixelov. Sieť sa učila len na čistých písmenách dole, a predsa väčšinu zašumených prečíta. **Zovšeobecňuje**.</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Learning rule</source>
        <translation>Pravidlo učenia</translation>
    </message>
    <message>
        <source>The gradient rule, Golovko&apos;s adaptive step, Rprop, Adam or Levenberg–Marquardt.</source>
        <translation>Gradientové pravidlo, Golovkov adaptívny krok, Rprop, Adam alebo Levenberg–Marquardt.</translation>
    </message>
    <message>
        <source>Largest step</source>
        <translation>Najväčší krok</translation>
    </message>
    <message>
        <source>The cap on the adaptive step, which grows without bound as a neuron saturates.</source>
        <translation>Horná hranica adaptívneho kroku, ktorý pri nasýtení neurónu neobmedzene rastie.</translation>
    </message>
    <message>
        <source>½ sum</source>
        <translation>½ súčtu</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>Measure of E</source>
        <translation>Miera E</translation>
    </message>
    <message>
        <source>What is plotted and compared with Em. The gradient is always that of ½ΣΣ(y − t)².</source>
        <translation>Čo sa vykresľuje a porovnáva s Em. Gradient sa vždy počíta z ½ΣΣ(y − t)².</translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation>Momentum μ</translation>
    </message>
    <message>
        <source>The share of the last move that is repeated: Δw(t) = −α·∂E/∂w + μ·Δw(t−1).</source>
        <translation>Podiel poslednej zmeny, ktorý sa zopakuje: Δw(t) = −α·∂E/∂w + μ·Δw(t−1).</translation>
    </message>
    <message>
        <source>Decay λ</source>
        <translation>Útlm λ</translation>
    </message>
    <message>
        <source>Pulls weights towards 0: over an epoch, λ·w or λ·sign w joins each one&apos;s gradient.</source>
        <translation>Ťahá váhy k 0: za epochu sa ku gradientu každej z nich pridá λ·w alebo λ·sign w.</translation>
    </message>
    <message>
        <source>L2: λ·w</source>
        <translation>L2: λ·w</translation>
    </message>
    <message>
        <source>L1: λ·sign w</source>
        <translation>L1: λ·sign w</translation>
    </message>
    <message>
        <source>Kind of decay</source>
        <translation>Druh útlmu</translation>
    </message>
    <message>
        <source>L2 shrinks large weights most; L1 drives the unneeded ones to 0.</source>
        <translation>L2 najviac zmenšuje veľké váhy; L1 stláča nepotrebné na 0.</translation>
    </message>
    <message>
        <source>each sample</source>
        <translation>každej vzorke</translation>
    </message>
    <message>
        <source>each epoch</source>
        <translation>každej epoche</translation>
    </message>
    <message>
        <source>Update after</source>
        <translation>Úprava po</translation>
    </message>
    <message>
        <source>Weights move after each sample, after N, or once an epoch, by the summed gradient.</source>
        <translation>Váhy sa menia po každej vzorke, po N vzorkách alebo raz za epochu, podľa súčtu gradientov.</translation>
    </message>
    <message>
        <source>Shuffle samples</source>
        <translation>Miešať vzorky</translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch, instead of table order.</source>
        <translation>V každej epoche brať vzorky v novom poradí, nie podľa tabuľky.</translation>
    </message>
    <message>
        <source>Freeze thresholds</source>
        <translation>Zmraziť prahy</translation>
    </message>
    <message>
        <source>Thresholds keep their first values: ΔT = 0.</source>
        <translation>Prahy si zachovajú počiatočné hodnoty: ΔT = 0.</translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation>Limit epoch</translation>
    </message>
    <message>
        <source>Training stops at this epoch; none lifts the limit.</source>
        <translation>V tejto epoche sa trénovanie zastaví; prázdne pole (none) limit zruší.</translation>
    </message>
    <message>
        <source>Least gradient ε</source>
        <translation>Min. gradient ε</translation>
    </message>
    <message>
        <source>Training stops once the total gradient&apos;s length ‖∇E‖ ≤ ε.</source>
        <translation>Trénovanie sa zastaví, keď dĺžka celkového gradientu ‖∇E‖ ≤ ε.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Trpezlivosť</translation>
    </message>
    <message>
        <source>Stop early after this many epochs without a lower validation error; none never does.</source>
        <translation>Včasné zastavenie po toľkých epochách bez poklesu validačnej chyby; prázdne pole (none) ho vypne.</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>rovnomerné</translation>
    </message>
    <message>
        <source>Glorot</source>
        <translation>Glorot</translation>
    </message>
    <message>
        <source>He</source>
        <translation>He</translation>
    </message>
    <message>
        <source>all zero</source>
        <translation>nulové</translation>
    </message>
    <message>
        <source>Uniform in ±range, Glorot ±√(6/(in + out)), He ±√(6/in), or all zero.</source>
        <translation>Rovnomerne v ±rozsahu, Glorot ±√(6/(in + out)), He ±√(6/in) alebo samé nuly.</translation>
    </message>
    <message>
        <source>Range ±</source>
        <translation>Rozsah ±</translation>
    </message>
    <message>
        <source>Uniform first weights lie in [−range, +range].</source>
        <translation>Rovnomerne rozdelené počiatočné váhy ležia v [−rozsah, +rozsah].</translation>
    </message>
    <message>
        <source>The same seed gives the same first weights and the same shuffling.</source>
        <translation>Rovnaký seed dá rovnaké počiatočné váhy a rovnaké miešanie vzoriek.</translation>
    </message>
    <message>
        <source>Steepness c</source>
        <translation>Strmosť c</translation>
    </message>
    <message>
        <source>c in the sigmoid 1/(1 + e^(−cS)) and the bipolar 2/(1 + e^(−cS)) − 1.</source>
        <translation>c v sigmoide 1/(1 + e^(−cS)) a v bipolárnej sigmoide 2/(1 + e^(−cS)) − 1.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automaticky</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>bez zmeny</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 až 1</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>z-skóre</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Škálovanie</translation>
    </message>
    <message>
        <source>How values reach the network: as typed, (x − min)/(max − min) or (x − mean)/σ.</source>
        <translation>Ako idú hodnoty do siete: bez zmeny, (x − min)/(max − min) alebo (x − priemer)/σ.</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Validačný podiel</translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is measured each epoch but not learned.</source>
        <translation>Podiel vzoriek, napr. 0.15, na ktorých sa v každej epoche meria chyba, ale sieť sa z nich neučí.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Testovací podiel</translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is held back for the results.</source>
        <translation>Podiel vzoriek, napr. 0.15, ktoré sa odložia na vyhodnotenie výsledkov.</translation>
    </message>
    <message>
        <source>There is no setting “{name}”. The settings are {known}.</source>
        <translation>Nastavenie „{name}“ neexistuje. Dostupné nastavenia: {known}.</translation>
    </message>
    <message>
        <source>The network needs {absent}, and the columns here are {present}.</source>
        <translation>Sieť potrebuje {absent}, no tu sú stĺpce {present}.</translation>
    </message>
    <message>
        <source>The network takes {wanted} inputs, and these rows have {found} columns.</source>
        <translation>Počet vstupov siete je {wanted}, no počet stĺpcov v týchto riadkoch {found}.</translation>
    </message>
    <message>
        <source>Before scaling: {values}</source>
        <translation>Pred škálovaním: {values}</translation>
    </message>
    <message>
        <source>Each sample&apos;s e is measured anew, with the weights as they stand now.</source>
        <translation>Chyba e každej vzorky sa zmeria znova, so súčasnými váhami.</translation>
    </message>
    <message>
        <source>The epoch&apos;s error</source>
        <translation>Chyba epochy</translation>
    </message>
    <message>
        <source>Em is reached: training stops.</source>
        <translation>Em je dosiahnutá: trénovanie sa končí.</translation>
    </message>
    <message>
        <source>Em is not reached: another epoch follows.</source>
        <translation>Em nie je dosiahnutá: nasleduje ďalšia epocha.</translation>
    </message>
    <message>
        <source>Compare with Em</source>
        <translation>Porovnanie s Em</translation>
    </message>
    <message>
        <source>The threshold has the wrong sign: T is subtracted from the sum.</source>
        <translation>Prah má nesprávne znamienko: T sa od súčtu odčítava.</translation>
    </message>
    <message>
        <source>The sign is reversed: the error is y − t, and an update subtracts the gradient.</source>
        <translation>Znamienko je opačné: chyba je y − t a pri úprave sa gradient odčítava.</translation>
    </message>
    <message>
        <source>The derivative F′ is left out.</source>
        <translation>Chýba derivácia F′.</translation>
    </message>
    <message>
        <source>A weight is used after its update. All errors are found before any weight moves.</source>
        <translation>Použili ste už upravenú váhu. Všetky chyby sa počítajú skôr, než sa zmení ktorákoľvek váha.</translation>
    </message>
    <message>
        <source>This sample&apos;s error</source>
        <translation>Chyba tejto vzorky</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Derivácia</translation>
    </message>
    <message>
        <source>Output error</source>
        <translation>Chyba výstupu</translation>
    </message>
    <message>
        <source>Hidden error</source>
        <translation>Chyba skrytého neurónu</translation>
    </message>
    <message>
        <source>Under softmax with the cross-entropy, the derivative F′ cancels out.</source>
        <translation>Pri softmaxe s krížovou entropiou sa derivácia F′ vykráti.</translation>
    </message>
    <message>
        <source>Error times derivative</source>
        <translation>Chyba krát derivácia</translation>
    </message>
    <message>
        <source>Gradient of a threshold</source>
        <translation>Gradient pre prah</translation>
    </message>
    <message>
        <source>Gradient of a weight</source>
        <translation>Gradient pre váhu</translation>
    </message>
    <message numerus="yes">
        <source>This sample&apos;s gradient joins the total, which now holds {n} sample(s).</source>
        <translation>
            <numerusform>Gradient tejto vzorky sa pridá k súčtu, ktorý teraz zahŕňa {n} vzorku.</numerusform>
            <numerusform>Gradient tejto vzorky sa pridá k súčtu, ktorý teraz zahŕňa {n} vzorky.</numerusform>
            <numerusform>Gradient tejto vzorky sa pridá k súčtu, ktorý teraz zahŕňa {n} vzoriek.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the value before this step. Give more digits.</source>
        <translation>To je hodnota pred týmto krokom. Uveďte viac číslic.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Správne.</translation>
    </message>
    <message>
        <source>Right so far. Give more digits.</source>
        <translation>Zatiaľ správne. Uveďte viac číslic.</translation>
    </message>
    <message>
        <source>Take a sample</source>
        <translation>Výber vzorky</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Dopredný chod</translation>
    </message>
    <message>
        <source>Output errors</source>
        <translation>Chyby výstupov</translation>
    </message>
    <message>
        <source>Hidden errors</source>
        <translation>Skryté chyby</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Úprava</translation>
    </message>
    <message>
        <source>The power t counts the updates; β₁ = {}, β₂ = {} and ε = {}.</source>
        <translation>Exponent t je poradie úpravy; β₁ = {}, β₂ = {} a ε = {}.</translation>
    </message>
    <message>
        <source>Update a threshold</source>
        <translation>Úprava prahu</translation>
    </message>
    <message>
        <source>Update a weight</source>
        <translation>Úprava váhy</translation>
    </message>
    <message>
        <source>Adaptive step: numerator</source>
        <translation>Adaptívny krok: čitateľ</translation>
    </message>
    <message>
        <source>Adaptive step: denominator</source>
        <translation>Adaptívny krok: menovateľ</translation>
    </message>
    <message>
        <source>Adaptive step</source>
        <translation>Adaptívny krok</translation>
    </message>
    <message>
        <source>The gradient has kept its sign, so Δ grows.</source>
        <translation>Gradient si zachoval znamienko, preto Δ rastie.</translation>
    </message>
    <message>
        <source>The gradient has changed its sign, so Δ shrinks and the last move is undone.</source>
        <translation>Gradient zmenil znamienko, preto sa Δ zmenší a posledná zmena sa vráti.</translation>
    </message>
    <message>
        <source>Δ stays: this is the first move, the last was undone, or a gradient is 0.</source>
        <translation>Δ zostáva: toto je prvá zmena, posledná sa vrátila alebo je niektorý gradient 0.</translation>
    </message>
    <message>
        <source>Size of the move</source>
        <translation>Veľkosť zmeny</translation>
    </message>
    <message>
        <source>Mean of the gradient</source>
        <translation>Priemer gradientu</translation>
    </message>
    <message>
        <source>Mean of the squared gradient</source>
        <translation>Priemer štvorca gradientu</translation>
    </message>
    <message>
        <source>No damping μ gives a move that lowers the error, so the weights stay.</source>
        <translation>Žiadne tlmenie μ nedáva zmenu, ktorá by znížila chybu, preto váhy zostávajú.</translation>
    </message>
    <message>
        <source>J holds ∂y/∂w for every sample and output. The damping μ starts from a tenth of the last one, and grows tenfold until the move lowers the error.</source>
        <translation>J obsahuje ∂y/∂w pre každú vzorku a výstup. Tlmenie μ začína na desatine predošlého a zväčšuje sa desaťnásobne, kým zmena nezníži chybu.</translation>
    </message>
    <message>
        <source>Solve for all the moves</source>
        <translation>Výpočet všetkých zmien</translation>
    </message>
</context>
</TS>
