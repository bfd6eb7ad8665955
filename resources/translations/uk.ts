<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk">
<context>
    <name>Backprop Lab</name>
    <message>
        <source>There is no example “{name}”. The examples are {known}.</source>
        <translation>Прикладу «{name}» немає. Є такі приклади: {known}.</translation>
    </message>
    <message>
        <source>The name must end in .bplab, .py, .c, .onnx or .json.</source>
        <translation>Назва має закінчуватися на .bplab, .py, .c, .onnx або .json.</translation>
    </message>
    <message>
        <source>There are {} rows of inputs and {} of targets.</source>
        <translation>Рядків входів — {}, а рядків цілей — {}.</translation>
    </message>
    <message>
        <source>My samples</source>
        <translation>Мої зразки</translation>
    </message>
    <message>
        <source>Rows of inputs need their targets.</source>
        <translation>Для рядків входів потрібні цілі.</translation>
    </message>
    <message>
        <source>Say which with {} or {}.</source>
        <translation>Уточніть за допомогою {} або {}.</translation>
    </message>
    <message>
        <source>A lab holds its samples ready: the reading options do not apply.</source>
        <translation>Робота містить уже готові зразки: параметри читання не застосовуються.</translation>
    </message>
    <message>
        <source>This sample&apos;s error, before and after the update</source>
        <translation>Помилка на цьому зразку до й після оновлення</translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s)</source>
        <translation>
            <numerusform>{n} зразок</numerusform>
            <numerusform>{n} зразки</numerusform>
            <numerusform>{n} зразків</numerusform>
        </translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Стовпець</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Пропуски</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>There is no section “{name}”. The sections are {known}.</source>
        <translation>Розділу «{name}» немає. Є такі розділи: {known}.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Читання</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Епоха</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Зразки</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Правильно</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands in --help need none.</source>
        <translation>Немає дисплея для вікна. Командам із --help він не потрібен.</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Документ Word</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>The name must end in .docx or .pdf.</source>
        <translation>Назва має закінчуватися на .docx або .pdf.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Дисципліна</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Викладач</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Завдання</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Завдання</translation>
    </message>
    <message>
        <source>The network</source>
        <translation>Мережа</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Формули</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Навчання</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результати</translation>
    </message>
    <message>
        <source>Answers by sample</source>
        <translation>Відповіді за зразками</translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation>Кінцеві ваги</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Досліди</translation>
    </message>
    <message>
        <source>Conclusions</source>
        <translation>Висновки</translation>
    </message>
    <message>
        <source>Backpropagation lab report</source>
        <translation>Звіт з лабораторної роботи: зворотне поширення помилки</translation>
    </message>
    <message>
        <source>This network has not been trained.</source>
        <translation>Цю мережу ще не навчено.</translation>
    </message>
    <message>
        <source>Figure {}. {}</source>
        <translation>Рисунок {}. {}</translation>
    </message>
    <message>
        <source>Table {}. {}</source>
        <translation>Таблиця {}. {}</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Входи</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Цілі</translation>
    </message>
    <message>
        <source>The samples</source>
        <translation>Зразки</translation>
    </message>
    <message>
        <source>A {sizes} network with {count} parameters. Activations by layer: {activations}.</source>
        <translation>Мережа {sizes}, кількість параметрів — {count}. Функції активації за шарами: {activations}.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>on</source>
        <translation>увімк.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>вимк.</translation>
    </message>
    <message>
        <source>typed or read from a file</source>
        <translation>введені або прочитані з файлу</translation>
    </message>
    <message>
        <source>The settings at the end of training</source>
        <translation>Налаштування наприкінці навчання</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Зміна</translation>
    </message>
    <message>
        <source>Changes on the way</source>
        <translation>Зміни під час навчання</translation>
    </message>
    <message>
        <source>layer {layer}</source>
        <translation>шар {layer}</translation>
    </message>
    <message>
        <source>The formulas used</source>
        <translation>Використані формули</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Мережа</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Епохи</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Підсумок</translation>
    </message>
    <message>
        <source>The runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Вибірка</translation>
    </message>
    <message>
        <source>Sum of errors e</source>
        <translation>Сума помилок e</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точність</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Показники</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Зразок</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Еталон</translation>
    </message>
    <message>
        <source>Obtained</source>
        <translation>Отримано</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Відхилення</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вихід</translation>
    </message>
    <message>
        <source>Error e</source>
        <translation>Помилка e</translation>
    </message>
    <message>
        <source>Thresholds and weights of layer {layer}</source>
        <translation>Пороги й ваги шару {layer}</translation>
    </message>
    <message>
        <source>Biases and weights of layer {layer}</source>
        <translation>Зміщення й ваги шару {layer}</translation>
    </message>
    <message>
        <source>The first {} of {} rows are shown.</source>
        <translation>Показано перші рядки: {} з {}.</translation>
    </message>
    <message>
        <source>The first {} of {} columns are shown.</source>
        <translation>Показано перші стовпці: {} з {}.</translation>
    </message>
    <message>
        <source>The seeds must be a number, or up to {limit} such as 1-30, not “{text}”.</source>
        <translation>Зерна задають числом або діапазоном, як-от 1-30 (не більше ніж {limit}), а не «{text}».</translation>
    </message>
    <message>
        <source>Backpropagation by hand</source>
        <translation>Зворотне поширення помилки вручну</translation>
    </message>
    <message>
        <source>Backpropagation by hand: variant {seed}</source>
        <translation>Зворотне поширення помилки вручну: варіант {seed}</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Прізвище, ім’я:</translation>
    </message>
    <message>
        <source>Make one update of this network on the sample below. Keep four decimal places.</source>
        <translation>Виконайте одне оновлення цієї мережі на наведеному зразку. Зберігайте чотири знаки після коми.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Крок</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>Зважена сума</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation>Активація виходу</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Активація</translation>
    </message>
    <message>
        <source>Layer {layer}</source>
        <translation>Шар {layer}</translation>
    </message>
    <message>
        <source>1. Find each neuron&apos;s sum and output, and the sample&apos;s error.</source>
        <translation>1. Знайдіть суму й вихід кожного нейрона та помилку на зразку.</translation>
    </message>
    <message>
        <source>2. Find each neuron&apos;s error, from the outputs back.</source>
        <translation>2. Знайдіть помилку кожного нейрона, рухаючись від виходів назад.</translation>
    </message>
    <message>
        <source>3. Find the gradient, and the new value of everything in the tables.</source>
        <translation>3. Знайдіть градієнт і нові значення всіх величин у таблицях.</translation>
    </message>
    <message>
        <source>Solution of variant {seed}</source>
        <translation>Розв’язання варіанта {seed}</translation>
    </message>
    <message>
        <source>Check: with the new weights, this sample&apos;s error goes from {} to {}.</source>
        <translation>Перевірка: з новими вагами помилка на цьому зразку змінюється з {} на {}.</translation>
    </message>
    <message>
        <source>Python with NumPy</source>
        <translation>Python із NumPy</translation>
    </message>
    <message>
        <source>C source</source>
        <translation>Код мовою C</translation>
    </message>
    <message>
        <source>ONNX model</source>
        <translation>Модель ONNX</translation>
    </message>
    <message>
        <source>Weights as JSON</source>
        <translation>Ваги у JSON</translation>
    </message>
    <message>
        <source>The name must end in .py, .c, .onnx or .json.</source>
        <translation>Назва має закінчуватися на .py, .c, .onnx або .json.</translation>
    </message>
    <message>
        <source>Some weights are not finite, so the network cannot be exported.</source>
        <translation>Деякі ваги не є скінченними числами, тому мережу не можна експортувати.</translation>
    </message>
    <message>
        <source>ONNX export needs the onnx package. Install it with: pip install onnx</source>
        <translation>Для експорту в ONNX потрібен пакет onnx. Установіть його командою: pip install onnx</translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: {why}.</source>
        <translation>Це не мережа JavaANPR: {why}.</translation>
    </message>
    <message>
        <source>It is not a JavaANPR network: it has no layers of weights.</source>
        <translation>Це не мережа JavaANPR: у ній немає шарів ваг.</translation>
    </message>
    <message>
        <source>it declares XML entities</source>
        <translation>у файлі оголошено сутності XML</translation>
    </message>
    <message>
        <source>layer {layer} has a wrong number of neurons or weights</source>
        <translation>у шарі {layer} неправильна кількість нейронів або ваг</translation>
    </message>
    <message>
        <source>“{text}” is not a number</source>
        <translation>«{text}» — не число</translation>
    </message>
    <message>
        <source>it unpacks to more than a lab can</source>
        <translation>після розпакування він більший, ніж може бути робота</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a lab file ({why}).</source>
        <translation>Файл пошкоджений або не є файлом роботи ({why}).</translation>
    </message>
    <message>
        <source>It was saved by a newer Backprop Lab. Update the program to open it.</source>
        <translation>Файл збережено в новішій версії Backprop Lab. Оновіть програму, щоб відкрити його.</translation>
    </message>
    <message>
        <source>bytes of names and settings</source>
        <translation>байтів назв і налаштувань</translation>
    </message>
    <message>
        <source>“{text}” is not among the values declared for this attribute.</source>
        <translation>«{text}» немає серед значень, оголошених для цього атрибута.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«{text}» — не число.</translation>
    </message>
    <message>
        <source>“{text}” is not a numeric, nominal, string or date attribute.</source>
        <translation>«{text}» не є атрибутом типу numeric, nominal, string або date.</translation>
    </message>
    <message>
        <source>A sparse row must be pairs of an attribute&apos;s index and a value.</source>
        <translation>Розріджений рядок має складатися з пар: індекс атрибута й значення.</translation>
    </message>
    <message>
        <source>Its header lacks {names}.</source>
        <translation>У заголовку бракує {names}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but there are {width} attributes.</source>
        <translation>
            <numerusform>Тут {n} значення, а атрибутів — {width}.</numerusform>
            <numerusform>Тут {n} значення, а атрибутів — {width}.</numerusform>
            <numerusform>Тут {n} значень, а атрибутів — {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples in it.</source>
        <translation>Тут немає зразків.</translation>
    </message>
    <message>
        <source>The weights of the samples are not used.</source>
        <translation>Ваги зразків не використовуються.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes.</source>
        <translation>Тут відкрито лапки, які ніде не закрито.</translation>
    </message>
    <message>
        <source>“{text}” could be one number or two.</source>
        <translation>«{text}» може бути одним числом або двома.</translation>
    </message>
    <message>
        <source>The header has {names} names, but the rows have {values} values.</source>
        <translation>Назв у заголовку — {names}, а значень у рядках — {values}.</translation>
    </message>
    <message numerus="yes">
        <source>It has {n} value(s), but the other rows have {width}.</source>
        <translation>
            <numerusform>Тут {n} значення, а в інших рядках — {width}.</numerusform>
            <numerusform>Тут {n} значення, а в інших рядках — {width}.</numerusform>
            <numerusform>Тут {n} значень, а в інших рядках — {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The names are not used.</source>
        <translation>Назви не використовуються.</translation>
    </message>
    <message numerus="yes">
        <source>Titles, notes or totals were skipped in row(s) {rows}.</source>
        <translation>
            <numerusform>Пропущено заголовки, примітки або підсумки в рядках: {rows}.</numerusform>
            <numerusform>Пропущено заголовки, примітки або підсумки в рядках: {rows}.</numerusform>
            <numerusform>Пропущено заголовки, примітки або підсумки в рядках: {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” mixes numbers and words, so it is read as text.</source>
        <translation>У стовпці «{name}» є і числа, і слова, тому його прочитано як текст.</translation>
    </message>
    <message>
        <source>“{text}” is read as “{spelling}”: letter case makes no new category.</source>
        <translation>«{text}» прочитано як «{spelling}»: регістр літер не утворює нової категорії.</translation>
    </message>
    <message>
        <source>It is a folder, and there are no images in it.</source>
        <translation>Це папка, і в ній немає зображень.</translation>
    </message>
    <message>
        <source>Classes come from the names: “{name}” is “{label}”.</source>
        <translation>Класи взято з назв: «{name}» — це «{label}».</translation>
    </message>
    <message numerus="yes">
        <source>{n} other file(s) will be left out.</source>
        <translation>
            <numerusform>Буде пропущено {n} інший файл.</numerusform>
            <numerusform>Буде пропущено {n} інші файли.</numerusform>
            <numerusform>Буде пропущено {n} інших файлів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} image(s) will be resized to {width} × {height}.</source>
        <translation>
            <numerusform>{n} зображення буде зведено до розміру {width} × {height}.</numerusform>
            <numerusform>{n} зображення буде зведено до розміру {width} × {height}.</numerusform>
            <numerusform>{n} зображень буде зведено до розміру {width} × {height}.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not an image, or it is damaged.</source>
        <translation>Файл не є зображенням або пошкоджений.</translation>
    </message>
    <message>
        <source>Outer spaces, line breaks or control characters are not kept in: {texts}.</source>
        <translation>Крайні пробіли, розриви рядків або керівні символи не зберігаються в: {texts}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} empty sample(s) will be left out.</source>
        <translation>
            <numerusform>Буде пропущено {n} порожній зразок.</numerusform>
            <numerusform>Буде пропущено {n} порожні зразки.</numerusform>
            <numerusform>Буде пропущено {n} порожніх зразків.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part is training, validation or test, not “{text}”.</source>
        <translation>Вибірка — це training, validation або test, а не «{text}».</translation>
    </message>
    <message>
        <source>The comma in “{text}” could be a decimal mark or could group thousands.</source>
        <translation>Кома в «{text}» може бути десятковим знаком або розділяти тисячі.</translation>
    </message>
    <message>
        <source>bytes in a sample file</source>
        <translation>байтів у файлі зразків</translation>
    </message>
    <message>
        <source>A size is a width and a height, such as 8x13, not “{text}”.</source>
        <translation>Розмір — це ширина й висота, як-от 8x13, а не «{text}».</translation>
    </message>
    <message>
        <source>The {option} must be one of {choices}, not “{text}”.</source>
        <translation>Параметр {option} повинен мати одне зі значень {choices}, а не «{text}».</translation>
    </message>
    <message>
        <source>An image must be at least one pixel wide and high.</source>
        <translation>Ширина й висота зображення мають бути не менші за один піксель.</translation>
    </message>
    <message numerus="yes">
        <source>The header promises {n} sample(s), {wanted} values in all, but {found} follow.</source>
        <translation>
            <numerusform>У заголовку заявлено {n} зразок (усього значень — {wanted}), але далі значень — {found}.</numerusform>
            <numerusform>У заголовку заявлено {n} зразки (усього значень — {wanted}), але далі значень — {found}.</numerusform>
            <numerusform>У заголовку заявлено {n} зразків (усього значень — {wanted}), але далі значень — {found}.</numerusform>
        </translation>
    </message>
    <message>
        <source>This format needs samples that have inputs and targets.</source>
        <translation>Для цього формату потрібні зразки з входами й цілями.</translation>
    </message>
    <message>
        <source>Ignored columns are left out: {names}.</source>
        <translation>Ігноровані стовпці буде пропущено: {names}.</translation>
    </message>
    <message>
        <source>Categories become nameless columns of 0 and 1, in alphabetical order: {names}.</source>
        <translation>Категорії стануть безіменними стовпцями з 0 і 1, за абеткою: {names}.</translation>
    </message>
    <message>
        <source>Missing values become the column&apos;s mean, or no category: {names}.</source>
        <translation>Пропуски буде замінено середнім стовпця або залишено без категорії: {names}.</translation>
    </message>
    <message>
        <source>Whether a column is a number or a category is not kept: {names}.</source>
        <translation>Тип стовпця (число чи категорія) не зберігається: {names}.</translation>
    </message>
    <message>
        <source>The names of the columns are not kept.</source>
        <translation>Назви стовпців не зберігаються.</translation>
    </message>
    <message>
        <source>Targets move behind the inputs.</source>
        <translation>Цілі буде розміщено після входів.</translation>
    </message>
    <message numerus="yes">
        <source>{n} sample(s) without a target will be left out.</source>
        <translation>
            <numerusform>Буде пропущено {n} зразок без цілі.</numerusform>
            <numerusform>Буде пропущено {n} зразки без цілі.</numerusform>
            <numerusform>Буде пропущено {n} зразків без цілі.</numerusform>
        </translation>
    </message>
    <message>
        <source>The training, validation and test parts are not kept.</source>
        <translation>Поділ на навчальну, валідаційну й тестову вибірки не зберігається.</translation>
    </message>
    <message>
        <source>The shape of the images is not kept.</source>
        <translation>Розміри зображень не зберігаються.</translation>
    </message>
    <message>
        <source>It is not kept that the samples are a series in time.</source>
        <translation>Позначка, що зразки є часовим рядом, не зберігається.</translation>
    </message>
    <message>
        <source>Pasted samples</source>
        <translation>Вставлені зразки</translation>
    </message>
    <message>
        <source>It is not a table of samples, or its text has an unusual encoding.</source>
        <translation>Це не таблиця зразків, або її текст має незвичне кодування.</translation>
    </message>
    <message>
        <source>“{name}” is ignored: {reason}.</source>
        <translation>Стовпець «{name}» проігноровано: {reason}.</translation>
    </message>
    <message numerus="yes">
        <source>There is no column “{name}” among these {n}: {names}.</source>
        <translation>
            <numerusform>Стовпця «{name}» немає серед наявних ({n}): {names}.</numerusform>
            <numerusform>Стовпця «{name}» немає серед наявних ({n}): {names}.</numerusform>
            <numerusform>Стовпця «{name}» немає серед наявних ({n}): {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>він порожній</translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation>він містить дати</translation>
    </message>
    <message>
        <source>it is free text</source>
        <translation>це довільний текст</translation>
    </message>
    <message>
        <source>it is an ID</source>
        <translation>це ідентифікатор</translation>
    </message>
    <message>
        <source>it numbers the rows</source>
        <translation>він нумерує рядки</translation>
    </message>
    <message>
        <source>There is only one column, of text. Is the separator right?</source>
        <translation>Є лише один стовпець, і той текстовий. Чи правильний роздільник?</translation>
    </message>
    <message>
        <source>No column is an input. A series needs a sliding window to train on.</source>
        <translation>Немає вхідного стовпця. Для навчання на часовому ряді потрібне ковзне вікно.</translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s) will take the mean, or no category.</source>
        <translation>
            <numerusform>{n} пропущений вхід буде замінено середнім або залишено без категорії.</numerusform>
            <numerusform>{n} пропущені входи буде замінено середнім або залишено без категорії.</numerusform>
            <numerusform>{n} пропущених входів буде замінено середнім або залишено без категорії.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its patterns are of variable size, and a network needs one size.</source>
        <translation>Образи тут різного розміру, а мережі потрібен однаковий.</translation>
    </message>
    <message>
        <source>Its patterns have no targets, and backpropagation needs them.</source>
        <translation>Образи тут не мають цілей, а для зворотного поширення помилки вони потрібні.</translation>
    </message>
    <message>
        <source>The class word after each pattern is ignored.</source>
        <translation>Назву класу після кожного образу проігноровано.</translation>
    </message>
    <message>
        <source>The remap function is not applied: the targets are as written.</source>
        <translation>Функцію remap не застосовано: цілі взято так, як їх записано.</translation>
    </message>
    <message>
        <source>bytes in an unpacked workbook</source>
        <translation>байтів у розпакованій книзі</translation>
    </message>
    <message>
        <source>It is protected by a password. Save a copy without one.</source>
        <translation>Файл захищено паролем. Збережіть копію без пароля.</translation>
    </message>
    <message>
        <source>cells between the sheet&apos;s first and last</source>
        <translation>клітинок між першою й останньою на аркуші</translation>
    </message>
    <message>
        <source>It is not a workbook, or it is damaged.</source>
        <translation>Файл не є книгою Excel або пошкоджений.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are {names}.</source>
        <translation>Аркуша «{name}» немає. Є такі аркуші: {names}.</translation>
    </message>
    <message>
        <source>The sheet “{name}” is read. The others are {names}.</source>
        <translation>Прочитано аркуш «{name}». Інші аркуші: {names}.</translation>
    </message>
    <message>
        <source>characters in a cell of Excel</source>
        <translation>символів у клітинці Excel</translation>
    </message>
    <message>
        <source>samples for a sheet of Excel</source>
        <translation>зразків для аркуша Excel</translation>
    </message>
    <message>
        <source>The name must end in one of {endings}.</source>
        <translation>Назва повинна мати одне з таких закінчень: {endings}.</translation>
    </message>
    <message numerus="yes">
        <source>The values of {names} are kept, but not the formula(s).</source>
        <translation>
            <numerusform>Значення {names} зберігаються, а формули — ні.</numerusform>
            <numerusform>Значення {names} зберігаються, а формули — ні.</numerusform>
            <numerusform>Значення {names} зберігаються, а формули — ні.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no samples to save.</source>
        <translation>Немає зразків для збереження.</translation>
    </message>
    <message>
        <source>It is not a weights file: {why}.</source>
        <translation>Це не файл ваг: {why}.</translation>
    </message>
    <message>
        <source>Layer {layer} has {n} biases, so each row of weights needs as many.</source>
        <translation>Зміщень у шарі {layer} — {n}, тож у кожному рядку ваг має бути стільки ж чисел.</translation>
    </message>
    <message>
        <source>The network has no neurons.</source>
        <translation>У мережі немає нейронів.</translation>
    </message>
    <message>
        <source>Layer {layer} has the unknown activation “{name}”.</source>
        <translation>Шар {layer} має невідому функцію активації «{name}».</translation>
    </message>
    <message>
        <source>Layer {layer} has {rows} rows of weights for {n} neurons below it.</source>
        <translation>У шарі {layer} рядків ваг — {rows}, а нейронів у попередньому шарі — {n}.</translation>
    </message>
    <message>
        <source>The encoding does not fit the network.</source>
        <translation>Кодування не відповідає мережі.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Train, or go on training</source>
        <translation>Почати або продовжити навчання</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>СТОП</translation>
    </message>
    <message>
        <source>Stop; Start goes on from here</source>
        <translation>Зупинити; «Пуск» продовжить із цього місця</translation>
    </message>
    <message>
        <source>One epoch</source>
        <translation>Одна епоха</translation>
    </message>
    <message>
        <source>Take every training sample once</source>
        <translation>Подати кожен навчальний зразок один раз</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Спочатку</translation>
    </message>
    <message>
        <source>Go back to the same first weights</source>
        <translation>Повернутися до тих самих початкових ваг</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>Нові ваги</translation>
    </message>
    <message>
        <source>Draw other first weights</source>
        <translation>Згенерувати інші початкові ваги</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Усі файли</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>--save takes a name with one of these endings: {endings}.</source>
        <translation>--save приймає назву з одним із цих розширень: {endings}.</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Шукати в:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Тип файлів:</translation>
    </message>
    <message>
        <source>Type weights</source>
        <translation>Введення ваг</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Збережено: {name}.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Відгалуження</translation>
    </message>
    <message>
        <source>Em is reached. Lower it to go on, or press Restart or New weights.</source>
        <translation>Em досягнуто. Зменште її, щоб продовжити, або натисніть «Спочатку» чи «Нові ваги».</translation>
    </message>
    <message>
        <source>The epoch limit is reached. Raise it, under More, to go on.</source>
        <translation>Досягнуто ліміту епох. Щоб продовжити, збільште його в розділі «Більше».</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«{text}»</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Влучність</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ціль</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Повнота</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Крива</translation>
    </message>
    <message>
        <source>The network needs samples.</source>
        <translation>Мережі потрібні зразки.</translation>
    </message>
    <message numerus="yes">
        <source>{n} input(s)</source>
        <translation>
            <numerusform>{n} вхід</numerusform>
            <numerusform>{n} входи</numerusform>
            <numerusform>{n} входів</numerusform>
        </translation>
    </message>
    <message>
        <source>positive</source>
        <translation>додатна</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>від’ємна</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вага</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Median E</source>
        <translation>Медіана E</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>На один крок</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Рекурсивний</translation>
    </message>
    <message>
        <source>forecast</source>
        <translation>прогноз</translation>
    </message>
    <message>
        <source>Bits flipped</source>
        <translation>Інвертовано бітів</translation>
    </message>
    <message>
        <source>Recognised, %</source>
        <translation>Розпізнано, %</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>вибірково</translation>
    </message>
    <message>
        <source>Every variant is recognised.</source>
        <translation>Усі варіанти розпізнано.</translation>
    </message>
    <message>
        <source>ink added</source>
        <translation>додано</translation>
    </message>
    <message>
        <source>ink removed</source>
        <translation>стерто</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Образ</translation>
    </message>
    <message>
        <source>The series</source>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>It was not saved.</source>
        <translation>Файл не збережено.</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a lab file.</source>
        <translation>Файл пошкоджений або не є файлом роботи.</translation>
    </message>
    <message>
        <source>each pattern</source>
        <translation>кожен образ</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>середнє</translation>
    </message>
    <message>
        <source>sampled →</source>
        <translation>вибірково →</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Recognition</source>
        <translation>Розпізнавання</translation>
    </message>
    <message>
        <source>First failures</source>
        <translation>Перші невдачі</translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation>Криві помилки</translation>
    </message>
    <message>
        <source>{name}, off the plot</source>
        <translation>{name}, поза графіком</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>точно</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>Зразок {number}</translation>
    </message>
    <message>
        <source>Samples, by class</source>
        <translation>Зразки за класами</translation>
    </message>
    <message>
        <source>Output neuron</source>
        <translation>Вихідний нейрон</translation>
    </message>
    <message>
        <source>target</source>
        <translation>ціль</translation>
    </message>
    <message>
        <source>output</source>
        <translation>вихід</translation>
    </message>
    <message>
        <source>Layer {number}</source>
        <translation>Шар {number}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>хибно</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>вибраний</translation>
    </message>
    <message>
        <source>not drawn: {count}</source>
        <translation>не показано: {count}</translation>
    </message>
    <message>
        <source>low E</source>
        <translation>мала E</translation>
    </message>
    <message>
        <source>Click to start from here</source>
        <translation>Клацніть, щоб почати звідси</translation>
    </message>
    <message>
        <source>Labs, samples and networks</source>
        <translation>Роботи, зразки й мережі</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Роботи</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Open a folder of images</source>
        <translation>Відкрити папку із зображеннями</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>Відкривання {name}…</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Робота</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Збереження…</translation>
    </message>
    <message>
        <source>This format cannot hold everything.</source>
        <translation>Цей формат не може зберегти все.</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>&amp;Усе одно зберегти</translation>
    </message>
    <message>
        <source>Rows to answer</source>
        <translation>Рядки для передбачення</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читання…</translation>
    </message>
    <message>
        <source>{name} answers</source>
        <translation>{name} — відповіді</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>відповідь</translation>
    </message>
    <message>
        <source>This lab has unsaved work. Save it?</source>
        <translation>У цій роботі є незбережені зміни. Зберегти їх?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Зберегти</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <translation>&amp;Не зберігати</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Більше</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Скинути</translation>
    </message>
    <message>
        <source>Forget every typed setting, and use the suggested ones.</source>
        <translation>Забути всі введені налаштування й узяти запропоновані.</translation>
    </message>
    <message>
        <source>Samples a group</source>
        <translation>Розмір групи</translation>
    </message>
    <message>
        <source>each group</source>
        <translation>групи</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>порада</translation>
    </message>
    <message>
        <source>The samples to learn from: an example, or a set of your own.</source>
        <translation>Зразки для навчання: приклад або ваш власний набір.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
    </message>
    <message>
        <source>Gallery of examples…</source>
        <translation>Галерея прикладів…</translation>
    </message>
    <message>
        <source>New sample set…</source>
        <translation>Новий набір зразків…</translation>
    </message>
    <message>
        <source>Hidden layer {number}</source>
        <translation>Прихований шар {number}</translation>
    </message>
    <message>
        <source>One neuron fewer</source>
        <translation>На один нейрон менше</translation>
    </message>
    <message>
        <source>One neuron more</source>
        <translation>На один нейрон більше</translation>
    </message>
    <message>
        <source>Remove this layer</source>
        <translation>Вилучити цей шар</translation>
    </message>
    <message>
        <source>Add a hidden layer</source>
        <translation>Додати прихований шар</translation>
    </message>
    <message>
        <source>Output layer</source>
        <translation>Вихідний шар</translation>
    </message>
    <message>
        <source>The number of neurons must be {wanted}.</source>
        <translation>Кількість нейронів: має бути {wanted}.</translation>
    </message>
    <message>
        <source>Scene {number}</source>
        <translation>Сцена {number}</translation>
    </message>
    <message>
        <source>That was the last scene.</source>
        <translation>Це була остання сцена.</translation>
    </message>
    <message>
        <source>Edit scenes</source>
        <translation>Редагувати сцени</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Підпис</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>Попередня сцена</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Наступна сцена</translation>
    </message>
    <message>
        <source>Put the lesson aside</source>
        <translation>Відкласти урок</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Leave presentation mode</source>
        <translation>Вийти з режиму презентації</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Сцени</translation>
    </message>
    <message>
        <source>A few sentences. Write **bold** and *italic* with stars.</source>
        <translation>Кілька речень. Позначайте **жирний** і *курсив* зірочками.</translation>
    </message>
    <message>
        <source>Run on entering</source>
        <translation>Запускати при вході</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раніше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Пізніше</translation>
    </message>
    <message>
        <source>Delete this scene</source>
        <translation>Видалити цю сцену</translation>
    </message>
    <message>
        <source>Replace it with what is on screen</source>
        <translation>Замінити тим, що на екрані</translation>
    </message>
    <message>
        <source>Add what is on screen</source>
        <translation>Додати те, що на екрані</translation>
    </message>
    <message>
        <source>Scenes are saved with the lab, so the lesson is one file.</source>
        <translation>Сцени зберігаються разом із роботою, тож увесь урок — це один файл.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Редагування</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Навчання</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вигляд</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>Add a scene…</source>
        <translation>Додати сцену…</translation>
    </message>
    <message>
        <source>Edit scenes…</source>
        <translation>Редагувати сцени…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Довідка</translation>
    </message>
    <message>
        <source>About Backprop Lab</source>
        <translation>Про Backprop Lab</translation>
    </message>
    <message>
        <source>Paint points</source>
        <translation>Малювати точки</translation>
    </message>
    <message>
        <source>Draw patterns…</source>
        <translation>Малювати образи…</translation>
    </message>
    <message>
        <source>Generate samples…</source>
        <translation>Згенерувати зразки…</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>Приклади…</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>Відкрити папку із зображеннями…</translation>
    </message>
    <message>
        <source>Open the clipboard…</source>
        <translation>Відкрити з буфера обміну…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Відкрити недавні</translation>
    </message>
    <message>
        <source>Save lab</source>
        <translation>Зберегти роботу</translation>
    </message>
    <message>
        <source>Save lab as…</source>
        <translation>Зберегти роботу як…</translation>
    </message>
    <message>
        <source>Save samples as…</source>
        <translation>Зберегти зразки як…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Звіт…</translation>
    </message>
    <message>
        <source>Worksheets…</source>
        <translation>Аркуші завдань…</translation>
    </message>
    <message>
        <source>Export the network…</source>
        <translation>Експортувати мережу…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Type weights…</source>
        <translation>Ввести ваги…</translation>
    </message>
    <message>
        <source>Threshold: S = Σw·y − T</source>
        <translation>Поріг: S = Σw·y − T</translation>
    </message>
    <message>
        <source>Bias: S = Σw·y + b</source>
        <translation>Зміщення: S = Σw·y + b</translation>
    </message>
    <message>
        <source>Error γ</source>
        <translation>Помилка γ</translation>
    </message>
    <message>
        <source>Error δ</source>
        <translation>Помилка δ</translation>
    </message>
    <message>
        <source>An error leaves out its own F′</source>
        <translation>Помилка нейрона не містить його F′</translation>
    </message>
    <message>
        <source>An error includes its own F′</source>
        <translation>Помилка нейрона містить його F′</translation>
    </message>
    <message>
        <source>Next step or scene</source>
        <translation>Наступний крок або сцена</translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation>Попередній крок або сцена</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>Режим презентації</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Позначення</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Більший текст</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Менший текст</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Звичайний розмір тексту</translation>
    </message>
    <message>
        <source>Train neural networks by backpropagation, and see how it works.</source>
        <translation>Навчайте нейронні мережі методом зворотного поширення помилки й дивіться, як він працює.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. The typeface is Inter.</source>
        <translation>Вільна програма за ліцензією MIT. Шрифт — Inter.</translation>
    </message>
    <message>
        <source>The network is open. Try it on the Results page, or open samples for it.</source>
        <translation>Мережу відкрито. Випробуйте її на сторінці «Результати» або відкрийте для неї зразки.</translation>
    </message>
    <message>
        <source>The table is empty: type or paste the samples into it.</source>
        <translation>Таблиця порожня: введіть або вставте в неї зразки.</translation>
    </message>
    <message>
        <source>There are no samples yet: type, paint or draw some.</source>
        <translation>Зразків ще немає: введіть або намалюйте їх.</translation>
    </message>
    <message>
        <source>Make windows…</source>
        <translation>Створити вікна…</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>Повернути типове</translation>
    </message>
    <message>
        <source>Rewound to epoch {epoch}. Start, or any change, branches off from here.</source>
        <translation>Перемотано до епохи {epoch}. «Пуск» або будь-яка зміна почне звідси нову гілку.</translation>
    </message>
    <message>
        <source>Another engine or processor made this run: this is the nearest stored epoch, {epoch}.</source>
        <translation>Цей запуск виконано іншим рушієм або процесором: показано найближчу збережену епоху, {epoch}.</translation>
    </message>
    <message>
        <source>Rewinding…</source>
        <translation>Перемотування…</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>Знову в кінець</translation>
    </message>
    <message>
        <source>Building the engine for this computer. This is done only once.</source>
        <translation>Збирання рушія для цього комп’ютера. Це потрібно лише один раз.</translation>
    </message>
    <message>
        <source>Sweeping… STOP keeps the runs that are done.</source>
        <translation>Триває перебір… СТОП збереже завершені запуски.</translation>
    </message>
    <message>
        <source>Training… Press STOP or Esc to pause.</source>
        <translation>Навчання… Натисніть «СТОП» або Esc, щоб призупинити.</translation>
    </message>
    <message>
        <source>Ready. Press Start or F5 to train.</source>
        <translation>Готово. Натисніть «Пуск» або F5, щоб почати навчання.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Перебір</translation>
    </message>
    <message>
        <source>Train many runs at once, to see which settings work, and how often.</source>
        <translation>Виконайте багато запусків одразу, щоб побачити, які налаштування працюють і як часто.</translation>
    </message>
    <message>
        <source>Train on sliding windows over a series, such as the Forecast example, then look ahead.</source>
        <translation>Навчіть мережу на ковзних вікнах ряду, як у прикладі «Прогноз», і спрогнозуйте наступні значення.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Train on bit patterns, such as the 5×7 digits, then see how many bits can be flipped.</source>
        <translation>Навчіть мережу на бітових образах, як-от цифрах 5×7, і перевірте, скільки бітів можна інвертувати.</translation>
    </message>
    <message>
        <source>Kept results</source>
        <translation>Збережені результати</translation>
    </message>
    <message>
        <source>Delete this result</source>
        <translation>Видалити цей результат</translation>
    </message>
    <message>
        <source>Save tables…</source>
        <translation>Зберегти таблиці…</translation>
    </message>
    <message>
        <source>Values to forecast</source>
        <translation>Довжина прогнозу</translation>
    </message>
    <message>
        <source>Make the forecast</source>
        <translation>Спрогнозувати</translation>
    </message>
    <message>
        <source>Flip bits</source>
        <translation>Інвертувати біти</translation>
    </message>
    <message>
        <source>Train the network first: press Start.</source>
        <translation>Спершу навчіть мережу: натисніть «Пуск».</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Обчислення…</translation>
    </message>
    <message>
        <source>Row {row} is read as a sample: “{text}” does not sum up the rows above.</source>
        <translation>Рядок {row} прочитано як зразок: «{text}» не підсумовує рядки вище.</translation>
    </message>
    <message>
        <source>“{text}” is not a number, though the rest of the column is. Correct it, or set the column’s kind to Number to read it as missing.</source>
        <translation>«{text}» — не число, хоча решта стовпця містить числа. Виправте його або задайте стовпцю тип «Число», щоб вважати його пропущеним.</translation>
    </message>
    <message>
        <source>it stands beside the table</source>
        <translation>він стоїть осторонь таблиці</translation>
    </message>
    <message>
        <source>Only one sample is “{text}”. Is it a slip for “{other}”?</source>
        <translation>Клас «{text}» має лише один зразок. Може, це описка замість «{other}»?</translation>
    </message>
    <message>
        <source>Delete a result</source>
        <translation>Видалення результату</translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation>Тип діаграми</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Settings compared</source>
        <translation>Порівняння налаштувань</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>Навчання…</translation>
    </message>
    <message>
        <source>Open a run</source>
        <translation>Відкриття запуску</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Що змінювати</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Значення для перебору</translation>
    </message>
    <message>
        <source>A list such as 0.1, 0.5; a range such as 2..8 or 0.1..0.5:0.1; layers as 8-4</source>
        <translation>Список, як-от 0.1, 0.5; діапазон, як-от 2..8 чи 0.1..0.5:0.1; шари — як 8-4</translation>
    </message>
    <message>
        <source>Do not vary this</source>
        <translation>Не змінювати це</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Змінювати</translation>
    </message>
    <message>
        <source>Vary another</source>
        <translation>Ще параметр</translation>
    </message>
    <message>
        <source>Repeat over</source>
        <translation>Повторів:</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>за зернами</translation>
    </message>
    <message>
        <source>folds</source>
        <translation>за блоками</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Повтори</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>Почати перебір</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>лишилося {time}</translation>
    </message>
    <message>
        <source>Sort by the deviation, largest first</source>
        <translation>Сортувати за відхиленням, від найбільшого</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Спершу гірші</translation>
    </message>
    <message>
        <source>PageDown goes on, and PageUp goes back.</source>
        <translation>PageDown — далі, PageUp — назад.</translation>
    </message>
    <message>
        <source>Press Next or PageDown for each step, or Start to train.</source>
        <translation>Натискайте «Далі» або PageDown, щоб іти покроково, чи «Пуск», щоб навчати.</translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation>Передбачити з файлу…</translation>
    </message>
    <message>
        <source>Each sample</source>
        <translation>Кожен зразок</translation>
    </message>
    <message>
        <source>Σe over the training samples = {total}</source>
        <translation>Σe за навчальними зразками = {total}</translation>
    </message>
    <message>
        <source>input</source>
        <translation>вхід</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>масштабовано</translation>
    </message>
    <message>
        <source>output y</source>
        <translation>вихід y</translation>
    </message>
    <message>
        <source>largest y − t</source>
        <translation>найбільше y − t</translation>
    </message>
    <message>
        <source>Results need samples with their targets.</source>
        <translation>Для результатів потрібні зразки з цілями.</translation>
    </message>
    <message>
        <source>All parts</source>
        <translation>Усі вибірки</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Матриця помилок</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Залишки</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистити</translation>
    </message>
    <message>
        <source>Try an input</source>
        <translation>Пробний вхід</translation>
    </message>
    <message numerus="yes">
        <source>{n} value(s)</source>
        <translation>
            <numerusform>{n} значення</numerusform>
            <numerusform>{n} значення</numerusform>
            <numerusform>{n} значень</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Type {wanted} values with spaces between them, not {found}.</source>
        <translation>Введіть значення через пробіл: їх має бути {wanted}, а не {found}.</translation>
    </message>
    <message>
        <source>Largest outputs</source>
        <translation>Найбільші виходи</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>Додати стовпець</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Вхід</translation>
    </message>
    <message>
        <source>Input from a formula…</source>
        <translation>Вхід за формулою…</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Виділене</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Додати рядок</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Площина</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пікселі</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Генерувати…</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Введення</translation>
    </message>
    <message>
        <source>Choose a class above, and drag here to paint its points.</source>
        <translation>Виберіть клас угорі й малюйте тут його точки.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Пензель</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гумка</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Клас</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Розмір пензля</translation>
    </message>
    <message>
        <source>At its least, a click puts one point exactly there.</source>
        <translation>За найменшого розміру клацання ставить одну точку саме в цьому місці.</translation>
    </message>
    <message>
        <source>New plane</source>
        <translation>Нова площина</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Розмір</translation>
    </message>
    <message>
        <source>Painting needs a set with two inputs and a class.</source>
        <translation>Для малювання потрібен набір із двома входами й класом.</translation>
    </message>
    <message>
        <source>Paint a new set</source>
        <translation>Малювати новий набір</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name} (новий)</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Малювання</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирання</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Образи</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Label, such as A</source>
        <translation>Мітка, як-от A</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Мітка</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>New set of patterns…</source>
        <translation>Новий набір образів…</translation>
    </message>
    <message>
        <source>Draw a pattern on the grid, give it a label, and press Add.</source>
        <translation>Намалюйте образ на сітці, дайте йому мітку й натисніть «Додати».</translation>
    </message>
    <message>
        <source>These samples are not pictures.</source>
        <translation>Ці зразки не є зображеннями.</translation>
    </message>
    <message>
        <source>Draw a new set…</source>
        <translation>Малювати новий набір…</translation>
    </message>
    <message>
        <source>The inputs are pixels…</source>
        <translation>Входи є пікселями…</translation>
    </message>
    <message>
        <source>Give the pattern a label.</source>
        <translation>Дайте образу мітку.</translation>
    </message>
    <message>
        <source>Add pattern</source>
        <translation>Додавання образу</translation>
    </message>
    <message>
        <source>Replace pattern</source>
        <translation>Заміна образу</translation>
    </message>
    <message>
        <source>Delete pattern</source>
        <translation>Видалення образу</translation>
    </message>
    <message>
        <source>The picture needs {pixels} inputs of plain numbers; this set has {n}.</source>
        <translation>Числових входів для зображення має бути {pixels}, а в цьому наборі їх {n}.</translation>
    </message>
    <message>
        <source>Image shape</source>
        <translation>Розміри зображення</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Висота</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вирізати</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Заповнити вниз</translation>
    </message>
    <message>
        <source>Insert row</source>
        <translation>Вставити рядок</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Дублювати рядки</translation>
    </message>
    <message>
        <source>Move rows up</source>
        <translation>Перемістити рядки вгору</translation>
    </message>
    <message>
        <source>Move rows down</source>
        <translation>Перемістити рядки вниз</translation>
    </message>
    <message>
        <source>Move to part</source>
        <translation>Перенести до вибірки</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Видалити рядки</translation>
    </message>
    <message>
        <source>Rename column…</source>
        <translation>Перейменувати стовпець…</translation>
    </message>
    <message>
        <source>Sort rising</source>
        <translation>Сортувати за зростанням</translation>
    </message>
    <message>
        <source>Sort falling</source>
        <translation>Сортувати за спаданням</translation>
    </message>
    <message>
        <source>Move column left</source>
        <translation>Перемістити стовпець ліворуч</translation>
    </message>
    <message>
        <source>Move column right</source>
        <translation>Перемістити стовпець праворуч</translation>
    </message>
    <message>
        <source>Sliding window over it…</source>
        <translation>Ковзне вікно по стовпцю…</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Видалити стовпці</translation>
    </message>
    <message>
        <source>Rename column</source>
        <translation>Перейменувати стовпець</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Input from a formula</source>
        <translation>Вхід за формулою</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>Переміщення стовпця</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Переміщення рядків</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортування</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Сортування…</translation>
    </message>
    <message>
        <source>a wrong answer</source>
        <translation>хибна відповідь</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>по кроку</translation>
    </message>
    <message>
        <source>by neuron</source>
        <translation>по нейрону</translation>
    </message>
    <message>
        <source>by layer</source>
        <translation>по шару</translation>
    </message>
    <message>
        <source>by phase</source>
        <translation>по етапу</translation>
    </message>
    <message>
        <source>by sample</source>
        <translation>по зразку</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>по епосі</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Перехід</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Go on by itself, at the pace set above</source>
        <translation>Іти далі автоматично, у заданому вгорі темпі</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Вправа</translation>
    </message>
    <message>
        <source>Hide each result, and type it yourself</source>
        <translation>Ховати кожен результат, щоб ви вводили його самі</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Цифри</translation>
    </message>
    <message numerus="yes">
        <source>{n} digit(s)</source>
        <translation>
            <numerusform>{n} цифра</numerusform>
            <numerusform>{n} цифри</numerusform>
            <numerusform>{n} цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Усі доданки</translation>
    </message>
    <message>
        <source>Unfold long sums</source>
        <translation>Розгорнути довгі суми</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>This step as text</source>
        <translation>Цей крок як текст</translation>
    </message>
    <message>
        <source>This step as LaTeX</source>
        <translation>Цей крок як LaTeX</translation>
    </message>
    <message>
        <source>The whole working as text</source>
        <translation>Увесь розрахунок як текст</translation>
    </message>
    <message>
        <source>The whole working as LaTeX</source>
        <translation>Увесь розрахунок як LaTeX</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>Ваги…</translation>
    </message>
    <message>
        <source>Click to go to its step</source>
        <translation>Клацніть, щоб перейти до відповідного кроку</translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation>Уже обчислено</translation>
    </message>
    <message>
        <source>Every number</source>
        <translation>Усі числа</translation>
    </message>
    <message>
        <source>Press STOP to go on step by step from there.</source>
        <translation>Натисніть «СТОП», щоб далі йти крок за кроком.</translation>
    </message>
    <message>
        <source>There is nothing to work through yet.</source>
        <translation>Поки що немає чого обчислювати.</translation>
    </message>
    <message>
        <source>epoch {epoch}, sample {place} of {count}</source>
        <translation>епоха {epoch}, зразок {place} з {count}</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Копіювання…</translation>
    </message>
    <message numerus="yes">
        <source>Copied the first {n} step(s).</source>
        <translation>
            <numerusform>Скопійовано {n} перший крок.</numerusform>
            <numerusform>Скопійовано {n} перші кроки.</numerusform>
            <numerusform>Скопійовано {n} перших кроків.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Скопійовано.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваша відповідь</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показати</translation>
    </message>
    <message>
        <source>Enter goes on</source>
        <translation>Enter — далі</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Блок-схема</translation>
    </message>
    <message>
        <source>next sample</source>
        <translation>наступний зразок</translation>
    </message>
    <message>
        <source>no: next epoch</source>
        <translation>ні: наступна епоха</translation>
    </message>
    <message>
        <source>Adaptive step by layer</source>
        <translation>Адаптивний крок за шарами</translation>
    </message>
    <message>
        <source>Error surface</source>
        <translation>Поверхня E</translation>
    </message>
    <message>
        <source>Gradient by layer</source>
        <translation>Градієнт за шарами</translation>
    </message>
    <message>
        <source>Weights over time</source>
        <translation>Ваги в часі</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Інші графіки</translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation>Закрити цей графік</translation>
    </message>
    <message>
        <source>Input across</source>
        <translation>Вхід по горизонталі</translation>
    </message>
    <message>
        <source>Input up</source>
        <translation>Вхід по вертикалі</translation>
    </message>
    <message>
        <source>The other inputs are held at their means.</source>
        <translation>Інші входи зафіксовано на середніх значеннях.</translation>
    </message>
    <message>
        <source>Here you will see the network&apos;s answers.</source>
        <translation>Тут ви побачите відповіді мережі.</translation>
    </message>
    <message>
        <source>What it computes</source>
        <translation>Що вона обчислює</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>У часі</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Виходи</translation>
    </message>
    <message>
        <source>The arrow keys, Home and End rewind the run.</source>
        <translation>Клавіші зі стрілками, Home і End перемотують запуск.</translation>
    </message>
    <message>
        <source>Drag to rewind</source>
        <translation>Тягніть, щоб перемотати</translation>
    </message>
    <message>
        <source>log E</source>
        <translation>log E</translation>
    </message>
    <message>
        <source>log epoch</source>
        <translation>log епох</translation>
    </message>
    <message>
        <source>Click to type a value</source>
        <translation>Клацніть, щоб ввести значення</translation>
    </message>
    <message>
        <source>Sample to follow</source>
        <translation>Зразок для стеження</translation>
    </message>
    <message>
        <source>A sample&apos;s number, to see its signals. Or click it in a plot.</source>
        <translation>Номер зразка, сигнали якого показати. Або клацніть його на графіку.</translation>
    </message>
    <message>
        <source>The sample before</source>
        <translation>Попередній зразок</translation>
    </message>
    <message>
        <source>The next sample</source>
        <translation>Наступний зразок</translation>
    </message>
    <message>
        <source>Each weight as a square whose area is its size</source>
        <translation>Кожна вага — квадрат, площа якого відповідає її модулю</translation>
    </message>
    <message>
        <source>Hinton</source>
        <translation>Гінтон</translation>
    </message>
    <message>
        <source>The network has changed.</source>
        <translation>Мережа змінилася.</translation>
    </message>
    <message>
        <source>‖∂E/∂w‖, estimated</source>
        <translation>‖∂E/∂w‖, оцінка</translation>
    </message>
    <message>
        <source>Most moved</source>
        <translation>Рухливі ваги</translation>
    </message>
    <message>
        <source>Mean α</source>
        <translation>Середній α</translation>
    </message>
    <message>
        <source>Return to it</source>
        <translation>Повернутися</translation>
    </message>
    <message numerus="yes">
        <source>{n} epoch(s)</source>
        <translation>
            <numerusform>{n} епоха</numerusform>
            <numerusform>{n} епохи</numerusform>
            <numerusform>{n} епох</numerusform>
        </translation>
    </message>
    <message>
        <source>from run {} at epoch {}</source>
        <translation>із запуску {}, від епохи {}</translation>
    </message>
    <message>
        <source>current</source>
        <translation>поточний</translation>
    </message>
    <message>
        <source>Return to a run</source>
        <translation>Повернення до запуску</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>Видалення запуску</translation>
    </message>
    <message>
        <source>Main direction</source>
        <translation>Головний напрям</translation>
    </message>
    <message>
        <source>Second direction</source>
        <translation>Другий напрям</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Шлях</translation>
    </message>
    <message>
        <source>Path, projected: {share:.0%} of it</source>
        <translation>Проєкція шляху: {share:.0%}</translation>
    </message>
    <message numerus="yes">
        <source>E from {n} sample(s)</source>
        <translation>
            <numerusform>E за {n} зразком</numerusform>
            <numerusform>E за {n} зразками</numerusform>
            <numerusform>E за {n} зразками</numerusform>
        </translation>
    </message>
    <message>
        <source>Weight across</source>
        <translation>Вага по горизонталі</translation>
    </message>
    <message>
        <source>Weight up</source>
        <translation>Вага по вертикалі</translation>
    </message>
    <message>
        <source>Best plane</source>
        <translation>Головні осі</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Почати звідси</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: {cause}</source>
        <translation>Не вдається захистити незбережену роботу від збою: {cause}</translation>
    </message>
    <message>
        <source>Another window&apos;s unsaved work is waiting too.</source>
        <translation>Чекає також незбережена робота з іншого вікна.</translation>
    </message>
    <message>
        <source>Restore it…</source>
        <translation>Відновити її…</translation>
    </message>
    <message>
        <source>Backprop Lab did not close properly. Restore the unsaved work of {time}?</source>
        <translation>Backprop Lab не було закрито належним чином. Відновити незбережену роботу від {time}?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Відновити</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Від&amp;кинути</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Розділи</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Зберегти…</translation>
    </message>
    <message>
        <source>{name} report</source>
        <translation>{name} — звіт</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Зерна</translation>
    </message>
    <message>
        <source>Step α</source>
        <translation>Крок α</translation>
    </message>
    <message>
        <source>Each seed gives a problem to work by hand. The solutions follow on their own pages.</source>
        <translation>Кожне зерно дає задачу для розрахунку вручну. Розв’язання наведено далі на окремих сторінках.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Аркуші завдань</translation>
    </message>
    <message>
        <source>The error E after each epoch</source>
        <translation>Помилка E після кожної епохи</translation>
    </message>
    <message>
        <source>Confusion matrix of {target}: {part}</source>
        <translation>Матриця помилок для {target}: {part}</translation>
    </message>
    <message>
        <source>What the network computes</source>
        <translation>Що обчислює мережа</translation>
    </message>
    <message>
        <source>What the network computes, with the other inputs held at their means</source>
        <translation>Що обчислює мережа, коли інші входи зафіксовано на середніх значеннях</translation>
    </message>
    <message>
        <source>The network&apos;s outputs and their targets</source>
        <translation>Виходи мережі та їхні цілі</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ігнорується</translation>
    </message>
    <message>
        <source>number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>category</source>
        <translation>категорія</translation>
    </message>
    <message>
        <source>derived</source>
        <translation>похідний</translation>
    </message>
    <message>
        <source>class</source>
        <translation>клас</translation>
    </message>
    <message>
        <source>{count} missing</source>
        <translation>пропусків: {count}</translation>
    </message>
    <message>
        <source>The lesson is still here. Ctrl+L adds this as a scene.</source>
        <translation>Урок залишається. Ctrl+L додасть це як сцену.</translation>
    </message>
    <message>
        <source>Rows and columns can be added later.</source>
        <translation>Рядки й стовпці можна додати пізніше.</translation>
    </message>
    <message>
        <source>New sample set</source>
        <translation>Новий набір зразків</translation>
    </message>
    <message>
        <source>My points</source>
        <translation>Мої точки</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Мої образи</translation>
    </message>
    <message>
        <source>New set of patterns</source>
        <translation>Новий набір образів</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>Відкрити {name}</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>буфер обміну</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Вікно</translation>
    </message>
    <message>
        <source>Each sample has so many values of “{name}” as inputs, and the next as its target.</source>
        <translation>Стільки значень «{name}» є входами кожного зразка, а наступне — його ціллю.</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>Ковзне вікно</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Приклади</translation>
    </message>
    <message>
        <source>Generate samples</source>
        <translation>Генерування зразків</translation>
    </message>
    <message>
        <source>Kind of samples</source>
        <translation>Тип зразків</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Генерувати</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Генерування…</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>кома</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>крапка й кома</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>табуляція</translation>
    </message>
    <message>
        <source>space</source>
        <translation>пробіл</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>риска |</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>один стовпець</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Аркуш</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Роздільник</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Десятковий знак</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодування</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Перші рядки</translation>
    </message>
    <message>
        <source>The first {samples}</source>
        <translation>Перші {samples}</translation>
    </message>
    <message>
        <source>names the columns</source>
        <translation>є</translation>
    </message>
    <message numerus="yes">
        <source>{n} column(s)</source>
        <translation>
            <numerusform>{n} стовпець</numerusform>
            <numerusform>{n} стовпці</numerusform>
            <numerusform>{n} стовпців</numerusform>
        </translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастна</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>From one epoch a second to full speed. The result is the same.</source>
        <translation>Від однієї епохи за секунду до повної швидкості. Результат той самий.</translation>
    </message>
    <message>
        <source>Error E</source>
        <translation>Помилка E</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Найшвидше</translation>
    </message>
    <message>
        <source>to {number}</source>
        <translation>до {number}</translation>
    </message>
    <message>
        <source>{weight} from {source}</source>
        <translation>{weight} від {source}</translation>
    </message>
    <message>
        <source>These cells do not fit the network from here.</source>
        <translation>Якщо почати звідси, ці клітинки не вмістяться в мережу.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Ваги</translation>
    </message>
    <message>
        <source>First weights</source>
        <translation>Початкові ваги</translation>
    </message>
    <message>
        <source>With typed first weights, the samples reach the network as typed, without scaling.</source>
        <translation>Якщо початкові ваги введено вручну, зразки надходять у мережу як є, без масштабування.</translation>
    </message>
    <message>
        <source>Click to enlarge this view, and again to go back</source>
        <translation>Клацніть, щоб збільшити, і ще раз, щоб повернутися</translation>
    </message>
    <message>
        <source>Copy or save this figure</source>
        <translation>Копіювати або зберегти цей рисунок</translation>
    </message>
    <message>
        <source>Save PNG…</source>
        <translation>Зберегти PNG…</translation>
    </message>
    <message>
        <source>Save SVG…</source>
        <translation>Зберегти SVG…</translation>
    </message>
    <message>
        <source>Save data…</source>
        <translation>Зберегти дані…</translation>
    </message>
    <message>
        <source>Pixel grid</source>
        <translation>Сітка пікселів</translation>
    </message>
    <message>
        <source>Drag to draw. Begin on ink, or use the right button, to erase.</source>
        <translation>Тягніть, щоб малювати. Щоб стерти, почніть із зафарбованого пікселя або тягніть правою кнопкою.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показати все</translation>
    </message>
    <message>
        <source>{label} must be {wanted}, not “{text}”.</source>
        <translation>{label}: має бути {wanted}, а не «{text}».</translation>
    </message>
    <message>
        <source>another split</source>
        <translation>інший поділ</translation>
    </message>
    <message>
        <source>No such file or folder</source>
        <translation>Немає такого файлу чи теки</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Немає дозволу</translation>
    </message>
    <message>
        <source>The disk is read-only</source>
        <translation>Диск лише для читання</translation>
    </message>
    <message>
        <source>No space left on the disk</source>
        <translation>На диску немає місця</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>Це тека</translation>
    </message>
    <message>
        <source>L.–Marquardt</source>
        <translation>Л.–Марквардт</translation>
    </message>
    <message>
        <source>That is not it. Check the arithmetic and the signs.</source>
        <translation>Не те. Перевірте обчислення та знаки.</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Сортувати за цим стовпцем</translation>
    </message>
    <message>
        <source>In a spreadsheet, Ctrl+End goes to the last one.</source>
        <translation>У табличному редакторі до останньої переходить Ctrl+End.</translation>
    </message>
    <message>
        <source>best epoch</source>
        <translation>найкраща епоха</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>ще {count}</translation>
    </message>
    <message>
        <source>{shown} of {count} samples, by class</source>
        <translation>Зразки за класами: {shown} з {count}</translation>
    </message>
    <message>
        <source>your own</source>
        <translation>власні</translation>
    </message>
    <message>
        <source>Your changed samples were left behind. Ctrl+Z brings them back.</source>
        <translation>Змінені вами зразки замінено. Ctrl+Z поверне їх.</translation>
    </message>
    <message>
        <source>These samples are not saved, and are in no scene. Leave them?</source>
        <translation>Ці зразки не збережено, і їх немає в жодній сцені. Перейти без них?</translation>
    </message>
    <message>
        <source>&amp;Leave them</source>
        <translation>&amp;Перейти без них</translation>
    </message>
    <message>
        <source>This lab holds a lesson. PageDown goes to its first scene.</source>
        <translation>У цій роботі є урок. PageDown відкриває його першу сцену.</translation>
    </message>
    <message>
        <source>Here the threshold is written as a bias, b = −T.</source>
        <translation>Тут поріг записано як зміщення, b = −T.</translation>
    </message>
    <message>
        <source>Keep the captions you typed?</source>
        <translation>Залишити введені підписи?</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Залишити</translation>
    </message>
    <message>
        <source>“All terms” shows the whole sum.</source>
        <translation>«Усі доданки» показує всю суму.</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table first.</source>
        <translation>У буфері обміну немає тексту. Спершу скопіюйте таблицю.</translation>
    </message>
    <message>
        <source>Further down, the columns differ. Check their roles.</source>
        <translation>Нижче у файлі стовпці інші. Перевірте їхні ролі.</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Show all views</source>
        <translation>Показати всі графіки</translation>
    </message>
    <message>
        <source>The text is as large as this screen has room for.</source>
        <translation>Більший текст на цьому екрані не вміститься.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Your work is still here: save it.</source>
        <translation>Сталася несподівана помилка. Вашу роботу не втрачено: збережіть її.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Навчання</translation>
    </message>
    <message>
        <source>Neuron j takes its inputs from neurons i and feeds neurons k; tⱼ is its target.</source>
        <translation>Нейрон j отримує сигнали від нейронів i та передає свій вихід нейронам k; tⱼ — його ціль (еталонне значення).</translation>
    </message>
    <message>
        <source>(t − 1) marks the move before this one.</source>
        <translation>(t − 1) позначає попередню зміну.</translation>
    </message>
    <message>
        <source>Each weight and each threshold has a Δ of its own.</source>
        <translation>Кожна вага й кожен поріг мають власне Δ.</translation>
    </message>
    <message>
        <source>The network is given</source>
        <translation>Мережа отримує</translation>
    </message>
    <message>
        <source>Scaling and coding</source>
        <translation>Масштабування й кодування</translation>
    </message>
    <message>
        <source>a neuron for each of {classes}: {high} for its own, otherwise {low}</source>
        <translation>по нейрону на {classes}: {high} для свого, інакше {low}</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значення</translation>
    </message>
    <message>
        <source>E and e are of the scaled outputs. RMSE and the answers are in the samples&apos; units.</source>
        <translation>E та e обчислено за масштабованими виходами. RMSE й відповіді подано у вихідних одиницях.</translation>
    </message>
    <message>
        <source>The network must be 2 to {} sizes, each from 1 to {}, such as 2-2-1, not “{}”.</source>
        <translation>Мережу задають розмірами шарів (шарів від 2 до {}, розмір від 1 до {}), як-от 2-2-1, а не «{}».</translation>
    </message>
    <message>
        <source>With only one sample, E is its error e.</source>
        <translation>Зразок лише один, тому E — це його помилка e.</translation>
    </message>
    <message>
        <source>middle half of the runs</source>
        <translation>середня половина запусків</translation>
    </message>
    <message>
        <source>bars in a neuron: its output for each sample</source>
        <translation>стовпчики в нейроні: вихід для зразків</translation>
    </message>
    <message>
        <source>Error curves of the five best settings</source>
        <translation>Криві помилки для п’яти найкращих налаштувань</translation>
    </message>
    <message>
        <source>at the best of the other settings</source>
        <translation>за найкращих інших налаштувань</translation>
    </message>
    <message>
        <source>undecided everywhere</source>
        <translation>усюди невизначено</translation>
    </message>
    <message numerus="yes">
        <source>{n} target(s)</source>
        <translation>
            <numerusform>{n} ціль</numerusform>
            <numerusform>{n} цілі</numerusform>
            <numerusform>{n} цілей</numerusform>
        </translation>
    </message>
    <message>
        <source>Return to the lesson</source>
        <translation>Повернутися до уроку</translation>
    </message>
    <message>
        <source>The lesson is put aside.</source>
        <translation>Урок відкладено.</translation>
    </message>
    <message>
        <source>Scene {number} now holds what is on screen.</source>
        <translation>Тепер у сцені {number} те, що на екрані.</translation>
    </message>
    <message>
        <source>Go to the form</source>
        <translation>Перейти до форми</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Покроково</translation>
    </message>
    <message>
        <source>Press “{button}” to see how many wrong bits the trained network can bear.</source>
        <translation>Натисніть «{button}», щоб побачити, скільки хибних бітів витримує навчена мережа.</translation>
    </message>
    <message>
        <source>Press “{button}” to have the trained network continue the series.</source>
        <translation>Натисніть «{button}», і навчена мережа продовжить ряд.</translation>
    </message>
    <message>
        <source>Choose a run to open it on the Train page.</source>
        <translation>Виберіть запуск, щоб відкрити його на сторінці «Навчання».</translation>
    </message>
    <message>
        <source>Such as {a}*{b}, {a}^2 or sin {a}. Write the columns by their names.</source>
        <translation>Наприклад, {a}*{b}, {a}^2 або sin {a}. Позначайте стовпці їхніми назвами.</translation>
    </message>
    <message numerus="yes">
        <source>The sweep has made {n} run(s).</source>
        <translation>
            <numerusform>Перебір виконав {n} запуск.</numerusform>
            <numerusform>Перебір виконав {n} запуски.</numerusform>
            <numerusform>Перебір виконав {n} запусків.</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice hides E, since you will work it out.</source>
        <translation>У вправі E приховано, бо ви обчислите її самі.</translation>
    </message>
    <message>
        <source>E has swung for {epochs} epochs, and got no lower than {lowest}.</source>
        <translation>E коливається (епох: {epochs}) і не опустилася нижче за {lowest}.</translation>
    </message>
    <message>
        <source>E stayed at {last} for the last {epochs} epochs.</source>
        <translation>За останні епохи ({epochs}) E лишалася {last}.</translation>
    </message>
    <message>
        <source>E went from {first} to {last} in the last {epochs} epochs.</source>
        <translation>За останні епохи ({epochs}) E змінилася з {first} на {last}.</translation>
    </message>
    <message>
        <source>Try {what}</source>
        <translation>Спробувати {what}</translation>
    </message>
    <message>
        <source>The first weights or the values are too large to compute with.</source>
        <translation>Початкові ваги або значення завеликі для обчислень.</translation>
    </message>
    <message>
        <source>E is not finite at epoch 0.</source>
        <translation>В епосі 0 E не є скінченною.</translation>
    </message>
    <message>
        <source>The step is too large: each update overshoots, and E grows without bound.</source>
        <translation>Крок завеликий: кожне оновлення перестрибує мінімум, і E необмежено зростає.</translation>
    </message>
    <message>
        <source>E was lowest at epoch {epoch}; {steps}.</source>
        <translation>E була найменшою в епосі {epoch}; {steps}.</translation>
    </message>
    <message>
        <source>α is {step} where about {usual} would suit</source>
        <translation>α дорівнює {step}, а підійшов би крок близько {usual}</translation>
    </message>
    <message>
        <source>The weights of epoch {epoch}, where E was lowest, are put back; {steps}.</source>
        <translation>Повернуто ваги епохи {epoch}, у якій E була найменшою; {steps}.</translation>
    </message>
    <message>
        <source>E jumps up and down instead of falling: the step is probably too large.</source>
        <translation>E стрибає вгору-вниз замість спадати: імовірно, крок завеликий.</translation>
    </message>
    <message>
        <source>E swings between {low} and {high}; {steps}.</source>
        <translation>E коливається між {low} і {high}; {steps}.</translation>
    </message>
    <message>
        <source>Each update seems to undo the last: the step is probably too large.</source>
        <translation>Схоже, кожне оновлення скасовує попереднє: імовірно, крок завеликий.</translation>
    </message>
    <message>
        <source>E stays above {low}; {steps}.</source>
        <translation>E лишається більшою за {low}; {steps}.</translation>
    </message>
    <message>
        <source>E falls very slowly: the step is probably too small.</source>
        <translation>E спадає дуже повільно: імовірно, крок замалий.</translation>
    </message>
    <message>
        <source>E is still {error} after {epochs} epochs; {steps}.</source>
        <translation>Після епохи {epochs} E досі дорівнює {error}; {steps}.</translation>
    </message>
    <message>
        <source>This task probably needs a hidden layer of non-linear neurons.</source>
        <translation>Для цієї задачі, імовірно, потрібен прихований шар нелінійних нейронів.</translation>
    </message>
    <message>
        <source>The network may have too few hidden neurons for this task.</source>
        <translation>Можливо, для цієї задачі в мережі замало прихованих нейронів.</translation>
    </message>
    <message numerus="yes">
        <source>Try {n} hidden neuron(s)</source>
        <translation>
            <numerusform>Спробувати {n} прихований нейрон</numerusform>
            <numerusform>Спробувати {n} приховані нейрони</numerusform>
            <numerusform>Спробувати {n} прихованих нейронів</numerusform>
        </translation>
    </message>
    <message>
        <source>E has stopped falling, perhaps because decay holds the weights back.</source>
        <translation>E перестала спадати — можливо, згасання стримує ваги.</translation>
    </message>
    <message>
        <source>Turn decay off</source>
        <translation>Вимкнути згасання</translation>
    </message>
    <message>
        <source>E has stopped falling: this may be a plateau or a local minimum.</source>
        <translation>E перестала спадати: це може бути плато або локальний мінімум.</translation>
    </message>
    <message>
        <source>The network seems to be memorising its samples: it does ever worse on unseen ones.</source>
        <translation>Схоже, мережа зазубрює зразки: на нових вона працює дедалі гірше.</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Рання зупинка</translation>
    </message>
    <message>
        <source>Scale the values</source>
        <translation>Масштабувати значення</translation>
    </message>
    <message>
        <source>Use a linear output</source>
        <translation>Узяти лінійний вихід</translation>
    </message>
    <message>
        <source>Targets run from {least} to {most}, outputs only from {low} to {high}.</source>
        <translation>Цілі лежать у межах від {least} до {most}, а виходи — лише від {low} до {high}.</translation>
    </message>
    <message>
        <source>Some targets lie where a {name} output can never reach.</source>
        <translation>Деякі цілі недосяжні для виходу з функцією активації «{name}».</translation>
    </message>
    <message>
        <source>Set Em = {em}</source>
        <translation>Задати Em = {em}</translation>
    </message>
    <message>
        <source>Rows {rows} contradict each other, with the same inputs but different targets, so E cannot fall below {floor}.</source>
        <translation>Рядки {rows} суперечать один одному: входи однакові, а цілі різні, тому E не може стати меншою за {floor}.</translation>
    </message>
    <message>
        <source>Em is {em}, and all such rows together leave E ≥ {floor}.</source>
        <translation>Em дорівнює {em}, а через усі такі рядки разом E ≥ {floor}.</translation>
    </message>
    <message>
        <source>The inputs are far from 1 in size, which probably keeps the network from learning.</source>
        <translation>Входи за модулем далекі від 1, і це, імовірно, заважає мережі навчатися.</translation>
    </message>
    <message>
        <source>“{name}” reaches the network as {least} to {most}.</source>
        <translation>«{name}» надходить у мережу зі значеннями від {least} до {most}.</translation>
    </message>
    <message>
        <source>Start again with a smaller step</source>
        <translation>Почати знову з меншим кроком</translation>
    </message>
    <message>
        <source>Start from new random weights</source>
        <translation>Почати з нових випадкових ваг</translation>
    </message>
    <message>
        <source>All {count} neurons of layer {layer} have the same weights.</source>
        <translation>Усі нейрони шару {layer} (їх {count}) мають однакові ваги.</translation>
    </message>
    <message>
        <source>Hidden neurons with equal weights get equal updates, so they act as one.</source>
        <translation>Приховані нейрони з однаковими вагами однаково оновлюються, тож діють як один.</translation>
    </message>
    <message>
        <source>Use tanh neurons</source>
        <translation>Узяти нейрони tanh</translation>
    </message>
    <message>
        <source>In layer {layer}, {dead} of {count} answer 0 to every sample tried.</source>
        <translation>У шарі {layer} нейронів, що видають 0 на всіх перевірених зразках, — {dead} з {count}.</translation>
    </message>
    <message>
        <source>Some ReLU neurons are dead: their slope is 0, so no error passes through them.</source>
        <translation>Деякі нейрони ReLU мертві: їхня похідна дорівнює 0, тож помилка крізь них не проходить.</translation>
    </message>
    <message>
        <source>In layer {layer}, {share:.0%} of the outputs lie at an end of the range.</source>
        <translation>У шарі {layer} на краю діапазону лежить {share:.0%} виходів.</translation>
    </message>
    <message>
        <source>Neurons are saturated: their slope is almost 0, so their weights barely move.</source>
        <translation>Нейрони насичені: їхня похідна майже нульова, тож ваги ледве змінюються.</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>The smallest task that needs a hidden layer.</source>
        <translation>Найменша задача, якій потрібен прихований шар.</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>One neuron and one straight line are enough.</source>
        <translation>Досить одного нейрона й однієї прямої.</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>The same neuron as for AND, with a lower threshold.</source>
        <translation>Той самий нейрон, що й для AND, але з нижчим порогом.</translation>
    </message>
    <message>
        <source>3-bit parity</source>
        <translation>Парність 3 бітів</translation>
    </message>
    <message>
        <source>Is the number of ones odd?</source>
        <translation>Чи непарна кількість одиниць?</translation>
    </message>
    <message>
        <source>8-3-8 encoder</source>
        <translation>Кодер 8-3-8</translation>
    </message>
    <message>
        <source>Three hidden neurons invent a code for eight patterns.</source>
        <translation>Три приховані нейрони винаходять код для восьми образів.</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Кола</translation>
    </message>
    <message>
        <source>One ring inside another.</source>
        <translation>Одне кільце всередині іншого.</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>Півмісяці</translation>
    </message>
    <message>
        <source>Two arcs that no straight line can part.</source>
        <translation>Дві дуги, які не розділити жодною прямою.</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>Скупчення</translation>
    </message>
    <message>
        <source>Three classes, with an output neuron for each.</source>
        <translation>Три класи, для кожного — свій вихідний нейрон.</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Шахівниця</translation>
    </message>
    <message>
        <source>Nine squares in two colours.</source>
        <translation>Дев’ять клітинок двох кольорів.</translation>
    </message>
    <message>
        <source>Two spirals</source>
        <translation>Дві спіралі</translation>
    </message>
    <message>
        <source>A classic hard task, for two hidden layers.</source>
        <translation>Класична складна задача для двох прихованих шарів.</translation>
    </message>
    <message>
        <source>Curve y = f(x)</source>
        <translation>Крива y = f(x)</translation>
    </message>
    <message>
        <source>Fit sin 2x + x/2 with a linear output.</source>
        <translation>Наближення sin 2x + x/2 з лінійним виходом.</translation>
    </message>
    <message>
        <source>Surface y = f(x₁, x₂)</source>
        <translation>Поверхня y = f(x₁, x₂)</translation>
    </message>
    <message>
        <source>Fit the hills of sin 3x₁ · cos 2x₂.</source>
        <translation>Наближення пагорбів sin 3x₁ · cos 2x₂.</translation>
    </message>
    <message>
        <source>Learn from 30 windows of a wave, then predict 15 values.</source>
        <translation>Навчання на 30 вікнах хвилі, а потім прогноз 15 значень.</translation>
    </message>
    <message>
        <source>5×7 digits</source>
        <translation>Цифри 5×7</translation>
    </message>
    <message>
        <source>Ten bit patterns, with an output neuron for each.</source>
        <translation>Десять бітових образів, для кожного — свій вихідний нейрон.</translation>
    </message>
    <message>
        <source>8×13 letters</source>
        <translation>Літери 8×13</translation>
    </message>
    <message>
        <source>The 26 capitals, as on a number plate.</source>
        <translation>26 великих латинських літер, як на номерному знаку.</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Іриси</translation>
    </message>
    <message>
        <source>Fisher&apos;s three species, from four measurements of a flower.</source>
        <translation>Три види ірисів Фішера за чотирма вимірами квітки.</translation>
    </message>
    <message>
        <source>8×8 handwritten digits</source>
        <translation>Рукописні цифри 8×8</translation>
    </message>
    <message>
        <source>1,797 digits as people wrote them.</source>
        <translation>1 797 цифр, написаних від руки.</translation>
    </message>
    <message>
        <source>Give the values to try, such as 0.1, 0.5 or 2..8.</source>
        <translation>Укажіть значення для перебору, як-от 0.1, 0.5 або 2..8.</translation>
    </message>
    <message>
        <source>“{text}” is not a range such as 2..8, or 0.1..0.5:0.1 with its step.</source>
        <translation>«{text}» не є діапазоном, як-от 2..8 або 0.1..0.5:0.1 (із кроком).</translation>
    </message>
    <message>
        <source>runs in a sweep</source>
        <translation>запусків у переборі</translation>
    </message>
    <message>
        <source>A setting can be varied only once.</source>
        <translation>Кожен параметр можна змінювати лише один раз.</translation>
    </message>
    <message>
        <source>There must be at least one seed.</source>
        <translation>Потрібне принаймні одне зерно.</translation>
    </message>
    <message>
        <source>There can be 2 to {count} folds.</source>
        <translation>Блоків може бути від 2 до {count}.</translation>
    </message>
    <message>
        <source>Folds fix the parts, so their shares cannot be varied.</source>
        <translation>Блоки самі визначають вибірки, тому їхні частки змінювати не можна.</translation>
    </message>
    <message>
        <source>A sweep needs an epoch limit, so that each run ends.</source>
        <translation>Для перебору потрібен ліміт епох, щоб кожен запуск завершився.</translation>
    </message>
    <message>
        <source>The series ends here, so there is nothing to compare the forecast with.</source>
        <translation>Ряд тут закінчується, тож прогноз немає з чим порівняти.</translation>
    </message>
    <message>
        <source>RMSE is {} one step ahead, and {} for the recursive forecast.</source>
        <translation>RMSE становить {} для прогнозу на один крок і {} для рекурсивного.</translation>
    </message>
    <message>
        <source>That one feeds on its own answers, so its errors can pile up.</source>
        <translation>Він спирається на власні відповіді, тож його помилки можуть накопичуватися.</translation>
    </message>
    <message>
        <source>Deviation, one step</source>
        <translation>Відхилення, один крок</translation>
    </message>
    <message>
        <source>Deviation, recursive</source>
        <translation>Відхилення, рекурсивно</translation>
    </message>
    <message>
        <source>A forecast needs samples made by a sliding window over a series.</source>
        <translation>Для прогнозу потрібні зразки, утворені ковзним вікном по ряду.</translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried, up to {n} flipped bit(s).</source>
        <translation>
            <numerusform>Перевірено всі варіанти до {n} інвертованого біта включно.</numerusform>
            <numerusform>Перевірено всі варіанти до {n} інвертованих бітів включно.</numerusform>
            <numerusform>Перевірено всі варіанти до {n} інвертованих бітів включно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every variant was tried up to {n} flipped bit(s); beyond that, {count} at random.</source>
        <translation>
            <numerusform>Перевірено всі варіанти до {n} інвертованого біта включно; далі — по {count} навмання.</numerusform>
            <numerusform>Перевірено всі варіанти до {n} інвертованих бітів включно; далі — по {count} навмання.</numerusform>
            <numerusform>Перевірено всі варіанти до {n} інвертованих бітів включно; далі — по {count} навмання.</numerusform>
        </translation>
    </message>
    <message>
        <source>exhaustive</source>
        <translation>повністю</translation>
    </message>
    <message>
        <source>Largest Hamming distance</source>
        <translation>Найбільша відстань Геммінга</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>First taken for</source>
        <translation>Уперше сплутано з</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Варіанти</translation>
    </message>
    <message>
        <source>Still recognised</source>
        <translation>Ще розпізнано</translation>
    </message>
    <message>
        <source>This needs patterns whose inputs are all bits, each with a class.</source>
        <translation>Потрібні образи, у яких усі входи — біти, і кожен має клас.</translation>
    </message>
    <message>
        <source>reached Em</source>
        <translation>досягнуто Em</translation>
    </message>
    <message>
        <source>epoch limit</source>
        <translation>ліміт епох</translation>
    </message>
    <message>
        <source>short gradient</source>
        <translation>малий градієнт</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>рання зупинка</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>розбіжність</translation>
    </message>
    <message>
        <source>Training, % right</source>
        <translation>Навчання, % успіху</translation>
    </message>
    <message>
        <source>Validation, % right</source>
        <translation>Валідація, % успіху</translation>
    </message>
    <message>
        <source>Test, % right</source>
        <translation>Тест, % успіху</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>RMSE навчання</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>RMSE валідації</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>RMSE тесту</translation>
    </message>
    <message numerus="yes">
        <source>{n} seed(s)</source>
        <translation>
            <numerusform>{n} зерно</numerusform>
            <numerusform>{n} зерна</numerusform>
            <numerusform>{n} зерен</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} fold(s)</source>
        <translation>
            <numerusform>{n} блок</numerusform>
            <numerusform>{n} блоки</numerusform>
            <numerusform>{n} блоків</numerusform>
        </translation>
    </message>
    <message>
        <source>as suggested for each run</source>
        <translation>за порадою для кожного запуску</translation>
    </message>
    <message>
        <source>Ranked by the validation part.</source>
        <translation>Упорядковано за валідаційною вибіркою.</translation>
    </message>
    <message>
        <source>Ranked by the held-out folds.</source>
        <translation>Упорядковано за відкладеними блоками.</translation>
    </message>
    <message>
        <source>Ranked by reaching Em, then by epochs, then by E.</source>
        <translation>Упорядковано за досягненням Em, далі за епохами, далі за E.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {n} run(s), over {repeats}.</source>
        <translation>
            <numerusform>{done} з {n} запуску; повтори: {repeats}.</numerusform>
            <numerusform>{done} з {n} запусків; повтори: {repeats}.</numerusform>
            <numerusform>{done} з {n} запусків; повтори: {repeats}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Epochs are the median of all runs, and blank where half or more never reach Em.</source>
        <translation>Епохи — це медіана всіх запусків; порожньо там, де половина чи більше не досягає Em.</translation>
    </message>
    <message>
        <source>Some rules ignore some of these settings, so their rows repeat.</source>
        <translation>Деякі правила не зважають на частину цих налаштувань, тому їхні рядки повторюються.</translation>
    </message>
    <message>
        <source>With early stopping, E and the scores are those of the best epoch.</source>
        <translation>За ранньої зупинки E та оцінки взято з найкращої епохи.</translation>
    </message>
    <message>
        <source>Reached Em, %</source>
        <translation>Досягли Em, %</translation>
    </message>
    <message>
        <source>Epochs to Em</source>
        <translation>Епох до Em</translation>
    </message>
    <message>
        <source>Diverged, %</source>
        <translation>Розбіглися, %</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Завершення</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Кожен запуск</translation>
    </message>
    <message>
        <source>One neuron draws a line</source>
        <translation>Один нейрон проводить пряму</translation>
    </message>
    <message>
        <source>XOR needs a hidden layer</source>
        <translation>Для XOR потрібен прихований шар</translation>
    </message>
    <message>
        <source>One update by hand</source>
        <translation>Одне оновлення вручну</translation>
    </message>
    <message>
        <source>The step size</source>
        <translation>Крок навчання</translation>
    </message>
    <message>
        <source>Per-sample, batch and momentum</source>
        <translation>Послідовне й пакетне навчання, момент</translation>
    </message>
    <message>
        <source>Why weights start random</source>
        <translation>Чому початкові ваги випадкові</translation>
    </message>
    <message>
        <source>The encoder invents a code</source>
        <translation>Кодер винаходить код</translation>
    </message>
    <message>
        <source>Overfitting and early stopping</source>
        <translation>Перенавчання та рання зупинка</translation>
    </message>
    <message>
        <source>Vanishing gradients</source>
        <translation>Зникання градієнта</translation>
    </message>
    <message>
        <source>Reading noisy letters</source>
        <translation>Читання зашумлених літер</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>Прогнозування</translation>
    </message>
    <message>
        <source>Two spirals: a race</source>
        <translation>Дві спіралі: перегони</translation>
    </message>
    <message>
        <source>A neuron weighs its inputs, adds them up and compares the sum with a **threshold**. The points where the two are equal form a straight line. With random weights, the line is in the wrong place.</source>
        <translation>Нейрон множить входи на ваги, додає їх і порівнює суму з **порогом**. Точки, у яких сума дорівнює порогу, утворюють пряму. За випадкових ваг пряма проходить не там, де треба.</translation>
    </message>
    <message>
        <source>AND is 1 only when both inputs are 1. Each wrong answer nudges the weights, and the line moves until it **cuts off that one corner**.</source>
        <translation>AND дорівнює 1, лише коли обидва входи дорівнюють 1. Кожна хибна відповідь трохи змінює ваги, і пряма рухається, доки не **відітне саме цей кут**.</translation>
    </message>
    <message>
        <source>Look at the weights that it found. Either one alone is less than the threshold, but **the two together exceed it**. That is AND.</source>
        <translation>Погляньте на знайдені ваги. Кожна окремо менша за поріг, але **разом вони його перевищують**. Це і є AND.</translation>
    </message>
    <message>
        <source>The same neuron learns OR. The weights come out much the same, but **the threshold is lower**, so one input is enough. The line has moved to the opposite corner.</source>
        <translation>Той самий нейрон вивчає OR. Ваги виходять майже такі самі, але **поріг нижчий**, тож досить одного входу. Пряма перемістилася до протилежного кута.</translation>
    </message>
    <message>
        <source>XOR is 1 when the inputs differ. The two classes lie on opposite diagonals. Try to part them with **one straight line**.</source>
        <translation>XOR дорівнює 1, коли входи різні. Два класи лежать на різних діагоналях. Спробуйте розділити їх **однією прямою**.</translation>
    </message>
    <message>
        <source>One neuron cannot do it either. It ends up answering **0.5 to everything**, and the error stops falling. More epochs will not help.</source>
        <translation>Один нейрон теж цього не може. Зрештою він відповідає **0.5 на все**, і помилка перестає спадати. Додаткові епохи не допоможуть.</translation>
    </message>
    <message>
        <source>One neuron</source>
        <translation>Один нейрон</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Прихований шар</translation>
    </message>
    <message>
        <source>Now add a **hidden layer** of two neurons. Each draws a line of its own, and the output neuron combines the two. All four answers come out right.</source>
        <translation>Тепер додамо **прихований шар** із двох нейронів. Кожен проводить свою пряму, а вихідний нейрон поєднує їх. Усі чотири відповіді правильні.</translation>
    </message>
    <message>
        <source>Sigmoid neurons</source>
        <translation>Сигмоїдні нейрони</translation>
    </message>
    <message>
        <source>Linear neurons</source>
        <translation>Лінійні нейрони</translation>
    </message>
    <message>
        <source>Make the hidden neurons linear, and XOR is out of reach again. A sum of weighted sums is just another weighted sum. A hidden layer needs a **non-linear activation**.</source>
        <translation>Зробімо приховані нейрони лінійними — і XOR знову недосяжний. Сума зважених сум — це лише ще одна зважена сума. Прихованому шару потрібна **нелінійна функція активації**.</translation>
    </message>
    <message>
        <source>**The output error.** The answer is too low, so y − t is negative. We multiply it by the slope F′(S), to learn how the error depends on the sum.</source>
        <translation>**Помилка виходу.** Відповідь замала, тому різниця y − t від’ємна. Множимо її на похідну F′(S), щоб дізнатися, як помилка залежить від суми.</translation>
    </message>
    <message>
        <source>**Backward.** Hidden neurons have no targets. Each takes a share of the output&apos;s error, through the weight that joins them.</source>
        <translation>**Зворотний хід.** Приховані нейрони не мають цілей. Кожен отримує частку помилки виходу через вагу, що їх з’єднує.</translation>
    </message>
    <message>
        <source>**The gradient.** For each weight, multiply the error at its end by the signal at its start. Where that signal is 0, so is the gradient.</source>
        <translation>**Градієнт.** Для кожної ваги множимо помилку в кінці зв’язку на сигнал на його початку. Де сигнал дорівнює 0, там і градієнт нульовий.</translation>
    </message>
    <message>
        <source>That is all there is to backpropagation. Repeat it for every sample, some hundreds of times, and the network **learns XOR**.</source>
        <translation>Оце й усе зворотне поширення помилки. Повторіть його для кожного зразка кількасот разів — і мережа **вивчить XOR**.</translation>
    </message>
    <message>
        <source>Three neurons</source>
        <translation>Три нейрони</translation>
    </message>
    <message>
        <source>There are eight patterns, each with a single 1. The network only has to copy its input to its output. But everything must pass through **three hidden neurons**.</source>
        <translation>Є вісім образів, у кожному лише одна 1. Мережа має просто скопіювати вхід на вихід. Але все мусить пройти крізь **три приховані нейрони**.</translation>
    </message>
    <message>
        <source>Follow the fourth pattern. The hidden neurons answer roughly **0, 1, 1**, and the output layer reads the pattern back from that.</source>
        <translation>Простежте за четвертим образом. Приховані нейрони видають приблизно **0, 1, 1**, а вихідний шар відновлює з цього образ.</translation>
    </message>
    <message>
        <source>The sixth pattern becomes **1, 1, 1**. Round the hidden outputs, and each of the eight has three bits of its own. The network has invented a binary code.</source>
        <translation>Шостий образ стає **1, 1, 1**. Округліть виходи прихованих нейронів — і кожен із восьми образів матиме власні три біти. Мережа винайшла двійковий код.</translation>
    </message>
    <message>
        <source>With one hidden neuron, the passage is **too narrow**. The error stays high, and several patterns are mixed up.</source>
        <translation>З одним прихованим нейроном прохід **завузький**. Помилка лишається великою, а кілька образів мережа плутає.</translation>
    </message>
    <message>
        <source>At first both errors fall. Then the curve starts to chase the noise: the training error goes on falling, but the validation error climbs. This is **overfitting**.</source>
        <translation>Спершу обидві помилки спадають. Потім крива починає підлаштовуватися під шум: навчальна помилка й далі спадає, а валідаційна зростає. Це **перенавчання**.</translation>
    </message>
    <message>
        <source>**Early stopping** ends training once the validation error has stopped falling, and keeps the best weights. The curve fits the training points less well, and new points much better.</source>
        <translation>**Рання зупинка** завершує навчання, щойно валідаційна помилка перестає спадати, і залишає найкращі ваги. Крива гірше наближає навчальні точки, зате значно краще — нові.</translation>
    </message>
    <message>
        <source>**Weight decay** is another cure. It pulls the weights towards zero, and small weights cannot make sharp bends. Even after long training, the validation error stays low.</source>
        <translation>**Згасання ваг** — ще один засіб. Воно тягне ваги до нуля, а малі ваги не дають різких вигинів. Навіть після довгого навчання валідаційна помилка лишається малою.</translation>
    </message>
    <message>
        <source>Deep sigmoid</source>
        <translation>Глибока із сигмоїдою</translation>
    </message>
    <message>
        <source>One layer</source>
        <translation>Один шар</translation>
    </message>
    <message>
        <source>One hidden layer of sigmoid neurons learns to part the two moons. Would **more layers** do it faster?</source>
        <translation>Один прихований шар сигмоїдних нейронів навчається розділяти два півмісяці. Чи буде швидше, якщо взяти **більше шарів**?</translation>
    </message>
    <message>
        <source>Here are six sigmoid layers, with the same step. The error **hardly moves**, and the answers are no better than guesses.</source>
        <translation>Ось шість шарів із сигмоїдою і тим самим кроком. Помилка **майже не змінюється**, а відповіді не кращі за вгадування.</translation>
    </message>
    <message>
        <source>Now the same six layers, with **ReLU**. Its slope is 1 wherever the neuron is active. The moons are learned in a few dozen epochs at most.</source>
        <translation>Тепер ті самі шість шарів, але з **ReLU**. Її похідна дорівнює 1 усюди, де нейрон активний. Мережа вивчає півмісяці щонайбільше за кілька десятків епох.</translation>
    </message>
    <message>
        <source>With ReLU, the gradients of all the layers are of **similar size**, so all the layers learn. This is one reason why deep networks use it.</source>
        <translation>З ReLU градієнти всіх шарів **близькі за величиною**, тож навчаються всі шари. Це одна з причин, чому її використовують у глибоких мережах.</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>Замалий</translation>
    </message>
    <message>
        <source>One linear neuron is to fit a straight line. It has just a weight and a threshold, so we can draw E for every pair of them. Training is a walk downhill on this **error surface**.</source>
        <translation>Один лінійний нейрон має наблизити пряму. У нього лише вага й поріг, тож можна зобразити E для кожної їх пари. Навчання — це спуск цією **поверхнею помилки**.</translation>
    </message>
    <message>
        <source>**Too small a step.** Every move goes downhill, but the moves are tiny. The epochs run out long before the bottom of the valley.</source>
        <translation>**Замалий крок.** Кожен рух веде вниз, але рухи крихітні. Епохи закінчуються задовго до дна долини.</translation>
    </message>
    <message>
        <source>**A good step.** From the same start, the path drops into the valley and follows it to the bottom. A few dozen epochs are enough.</source>
        <translation>**Вдалий крок.** З тієї самої точки шлях спускається в долину й веде нею до дна. Досить кількох десятків епох.</translation>
    </message>
    <message>
        <source>**Too large a step.** Each move overshoots the valley and lands on the other side. The path zigzags, and the error falls more slowly than before.</source>
        <translation>**Завеликий крок.** Кожен рух перестрибує долину й потрапляє на інший схил. Шлях іде зигзагом, а помилка спадає повільніше, ніж раніше.</translation>
    </message>
    <message>
        <source>A little larger still, and each move lands higher than the last. The error grows without limit: training **diverges**. When you see this, make the step smaller.</source>
        <translation>Ще трохи більший крок — і кожен рух закінчується вище за попередній. Помилка необмежено зростає: навчання **розбігається**. Побачивши таке, зменште крок.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Пакетне</translation>
    </message>
    <message>
        <source>Batch, large step</source>
        <translation>Пакетно, великий крок</translation>
    </message>
    <message>
        <source>**Batch** training adds up the gradients of all the samples, and moves once an epoch. The path is smooth, but it crawls along the floor of the valley.</source>
        <translation>**Пакетне** навчання додає градієнти всіх зразків і змінює ваги раз на епоху. Шлях плавний, але дном долини він ледве повзе.</translation>
    </message>
    <message>
        <source>**Per-sample** training moves after every sample. Here it can take a step ten times larger, at which batch training diverges. It arrives in far fewer epochs.</source>
        <translation>**Послідовне** навчання змінює ваги після кожного зразка. Тут воно витримує вдесятеро більший крок, за якого пакетне розбігається. Епох потрібно значно менше.</translation>
    </message>
    <message>
        <source>Back to batch, now with **momentum**: each move repeats a part of the last one. Like a rolling ball, it gathers speed along the valley and arrives several times sooner.</source>
        <translation>Знову пакетне навчання, тепер із **моментом**: кожен рух повторює частину попереднього. Наче куля, що котиться, воно розганяється вздовж долини й досягає мети в кілька разів швидше.</translation>
    </message>
    <message>
        <source>With **too much momentum** the ball can hardly stop. It swings past the minimum again and again, and the error rises and falls in waves.</source>
        <translation>Коли **момент завеликий**, кулі важко зупинитися. Вона знову й знову проскакує мінімум, а помилка хвилями зростає і спадає.</translation>
    </message>
    <message>
        <source>Start with every weight at zero. The two hidden neurons get the same error and make the same moves, so they stay **twins**. Two copies of one line cannot solve XOR.</source>
        <translation>Почнімо з нульових ваг. Два приховані нейрони отримують однакову помилку й однаково змінюються, тож лишаються **близнюками**. Дві копії однієї прямої не розв’яжуть XOR.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Усі нулі</translation>
    </message>
    <message>
        <source>Small random weights **break the symmetry**. The neurons differ from the start, each finds a job of its own, and XOR is learned.</source>
        <translation>Малі випадкові ваги **порушують симетрію**. Нейрони різні від самого початку, кожен знаходить собі роль, і мережа вивчає XOR.</translation>
    </message>
    <message>
        <source>Lucky start</source>
        <translation>Вдалий старт</translation>
    </message>
    <message>
        <source>Unlucky start</source>
        <translation>Невдалий старт</translation>
    </message>
    <message>
        <source>Spare neurons</source>
        <translation>Запасні нейрони</translation>
    </message>
    <message>
        <source>One cure is to start again from other weights. Another is to add **spare neurons**. With more ways downhill, the network is seldom trapped.</source>
        <translation>Один засіб — почати знову з інших ваг. Інший — додати **запасні нейрони**. Коли шляхів униз більше, мережа рідко потрапляє в пастку.</translation>
    </message>
    <message>
        <source>Each letter is a grid of 8 × 13 pixels, and each pixel is one input. There is an output neuron for every letter. The one that answers most strongly **names the letter**.</source>
        <translation>Кожна літера — це сітка 8 × 13 пікселів, а кожен піксель — один вхід. Для кожної літери є вихідний нейрон. Той, що відгукується найсильніше, **називає літеру**.</translation>
    </message>
    <message>
        <source>The network sees just **one clean picture** of each letter. Soon it reads all 26 correctly.</source>
        <translation>Мережа бачить лише **одне чисте зображення** кожної літери. Невдовзі вона правильно читає всі 26.</translation>
    </message>
    <message>
        <source>How much noise can it bear? With a few pixels flipped, it is almost always right. With half of them flipped, no letter is left, and it can **only guess**.</source>
        <translation>Скільки шуму вона витримає? Коли інвертовано кілька пікселів, вона майже не помиляється. Коли половину — від літери нічого не лишається, і мережа може **лише вгадувати**.</translation>
    </message>
    <message>
        <source>To forecast a series, slide a **window** along it. Six values in a row are the inputs, and the value after them is the target. Each row is the one above, moved on by one.</source>
        <translation>Щоб прогнозувати ряд, рухаймо вздовж нього **вікно**. Шість значень поспіль — це входи, а наступне за ними — ціль. Кожен рядок — це попередній, зсунутий на одне значення.</translation>
    </message>
    <message>
        <source>One linear neuron learns to predict the next value. With a **fixed step**, which we had to guess, it takes thousands of epochs.</source>
        <translation>Один лінійний нейрон навчається передбачати наступне значення. Зі **сталим кроком**, який довелося вгадувати, на це йдуть тисячі епох.</translation>
    </message>
    <message>
        <source>Fixed step</source>
        <translation>Сталий крок</translation>
    </message>
    <message>
        <source>**The update.** Each weight takes a small step against its gradient. After that, this sample&apos;s error is a little smaller.</source>
        <translation>**Оновлення.** Кожна вага робить малий крок проти свого градієнта. Після цього помилка на цьому зразку трохи менша.</translation>
    </message>
    <message>
        <source>Other random weights, and nothing else is changed. Two samples are learned, and the other two stay near 0.5, each a toss-up. No small move helps much: this is a **local minimum**.</source>
        <translation>Інші випадкові ваги, решта без змін. Два зразки вивчено, а відповіді на два інші лишаються біля 0.5, тобто навмання. Жоден малий рух помітно не допомагає: це **локальний мінімум**.</translation>
    </message>
    <message>
        <source>The **adaptive step** is worked out anew for each sample, to remove as much of its error as possible. There is nothing to guess, and Em is reached several times sooner.</source>
        <translation>**Адаптивний крок** обчислюється заново для кожного зразка, щоб якнайбільше зменшити помилку на ньому. Нічого не треба вгадувати, а Em досягається в кілька разів швидше.</translation>
    </message>
    <message>
        <source>One step ahead, from true values, the forecast is almost exact. To see further, the network must feed on its own answers. Then small errors **pile up**.</source>
        <translation>На один крок уперед, за справжніми значеннями, прогноз майже точний. Щоб зазирнути далі, мережа мусить подавати на вхід власні відповіді. Тоді малі помилки **накопичуються**.</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Зворотне поширення</translation>
    </message>
    <message>
        <source>Two spirals wind round each other, so the border between them must wind too. Three learning rules will race on this task, from **the same first weights**.</source>
        <translation>Дві спіралі обвивають одна одну, тож і межа між ними має витися. На цій задачі змагатимуться три правила навчання з **однаковими початковими вагами**.</translation>
    </message>
    <message>
        <source>Plain **backpropagation** has one step for all the weights. Where the surface is flat, the gradient is small and so are the moves. It gets there, but slowly.</source>
        <translation>Звичайне **зворотне поширення помилки** має один крок для всіх ваг. Де поверхня полога, там малий градієнт, а отже й зміни ваг. Мети воно досягає, але повільно.</translation>
    </message>
    <message>
        <source>**Rprop** uses only the sign of the gradient. Each weight has its own step, which grows while the sign holds and shrinks when it flips. It needs several times fewer epochs.</source>
        <translation>**Rprop** використовує лише знак градієнта. Кожна вага має власний крок, який зростає, поки знак зберігається, і зменшується, коли він змінюється. Епох потрібно в кілька разів менше.</translation>
    </message>
    <message>
        <source>**Adam** joins momentum with a step scaled for each weight. It too beats the plain rule by far. Which of the two is faster depends on the task and the settings.</source>
        <translation>**Adam** поєднує момент із кроком, масштабованим для кожної ваги. Він теж значно випереджає звичайне правило. Який із двох методів швидший, залежить від задачі й налаштувань.</translation>
    </message>
    <message>
        <source>E is not finite before any update: the weights or values are too large.</source>
        <translation>E не є скінченною ще до першого оновлення: ваги або значення завеликі.</translation>
    </message>
    <message>
        <source>Diverged at epoch {epoch}: the step α = {step} is too large. The weights of epoch {kept}, which had the lowest E, are kept.</source>
        <translation>Навчання розбіглося в епосі {epoch}: крок α = {step} завеликий. Залишено ваги епохи {kept}, у якій E була найменшою.</translation>
    </message>
    <message numerus="yes">
        <source>Reached Em after {n} epoch(s).</source>
        <translation>
            <numerusform>Em досягнуто за {n} епоху.</numerusform>
            <numerusform>Em досягнуто за {n} епохи.</numerusform>
            <numerusform>Em досягнуто за {n} епох.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached the limit of {n} epoch(s) before Em.</source>
        <translation>
            <numerusform>Ліміт у {n} епоху вичерпано, Em не досягнуто.</numerusform>
            <numerusform>Ліміт у {n} епохи вичерпано, Em не досягнуто.</numerusform>
            <numerusform>Ліміт у {n} епох вичерпано, Em не досягнуто.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): the gradient is shorter than ε.</source>
        <translation>
            <numerusform>Зупинено після {n} епохи: довжина градієнта менша за ε.</numerusform>
            <numerusform>Зупинено після {n} епох: довжина градієнта менша за ε.</numerusform>
            <numerusform>Зупинено після {n} епох: довжина градієнта менша за ε.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped early after {n} epoch(s): the validation error no longer falls.</source>
        <translation>
            <numerusform>Рання зупинка після {n} епохи: валідаційна помилка більше не спадає.</numerusform>
            <numerusform>Рання зупинка після {n} епох: валідаційна помилка більше не спадає.</numerusform>
            <numerusform>Рання зупинка після {n} епох: валідаційна помилка більше не спадає.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s).</source>
        <translation>
            <numerusform>Зупинено після {n} епохи.</numerusform>
            <numerusform>Зупинено після {n} епох.</numerusform>
            <numerusform>Зупинено після {n} епох.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained for {n} epoch(s).</source>
        <translation>
            <numerusform>Навчання тривало {n} епоху.</numerusform>
            <numerusform>Навчання тривало {n} епохи.</numerusform>
            <numerusform>Навчання тривало {n} епох.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped after {n} epoch(s): no step lowers the error any further.</source>
        <translation>
            <numerusform>Зупинено після {n} епохи: жоден крок уже не зменшує помилки.</numerusform>
            <numerusform>Зупинено після {n} епох: жоден крок уже не зменшує помилки.</numerusform>
            <numerusform>Зупинено після {n} епох: жоден крок уже не зменшує помилки.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reached the limit of {n} epoch(s).</source>
        <translation>
            <numerusform>Ліміт у {n} епоху вичерпано.</numerusform>
            <numerusform>Ліміт у {n} епохи вичерпано.</numerusform>
            <numerusform>Ліміт у {n} епох вичерпано.</numerusform>
        </translation>
    </message>
    <message>
        <source>The network answers as at its best epoch, {epoch}.</source>
        <translation>Мережа відповідає так, як у своїй найкращій епосі — {epoch}.</translation>
    </message>
    <message>
        <source>RMSE on the test samples is {rmse}.</source>
        <translation>RMSE на тестовій вибірці — {rmse}.</translation>
    </message>
    <message>
        <source>RMSE is {} on the training samples and {} on the validation samples.</source>
        <translation>RMSE становить {} на навчальних зразках і {} на валідаційних.</translation>
    </message>
    <message>
        <source>RMSE is {rmse}.</source>
        <translation>RMSE становить {rmse}.</translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} test sample(s).</source>
        <translation>
            <numerusform>Правильно: {right} з {n} тестового зразка.</numerusform>
            <numerusform>Правильно: {right} з {n} тестових зразків.</numerusform>
            <numerusform>Правильно: {right} з {n} тестових зразків.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All {n} sample(s) are right.</source>
        <translation>
            <numerusform>Усе правильно: {n} зразок.</numerusform>
            <numerusform>Усі {n} зразки розпізнано правильно.</numerusform>
            <numerusform>Усі {n} зразків розпізнано правильно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right on {right} of {n} sample(s).</source>
        <translation>
            <numerusform>Правильно: {right} з {n} зразка.</numerusform>
            <numerusform>Правильно: {right} з {n} зразків.</numerusform>
            <numerusform>Правильно: {right} з {n} зразків.</numerusform>
        </translation>
    </message>
    <message>
        <source>(epoch {epoch})</source>
        <translation>(епоха {epoch})</translation>
    </message>
    <message>
        <source>Run {number}</source>
        <translation>Запуск {number}</translation>
    </message>
    <message>
        <source>E is the cross-entropy</source>
        <translation>E — перехресна ентропія</translation>
    </message>
    <message>
        <source>E is the squared error</source>
        <translation>E — квадратична помилка</translation>
    </message>
    <message>
        <source>{setting} until epoch {epoch}</source>
        <translation>{setting} до епохи {epoch}</translation>
    </message>
    <message>
        <source>typed weights</source>
        <translation>введені ваги</translation>
    </message>
    <message>
        <source>The validation and test shares leave nothing to train on.</source>
        <translation>Валідаційна й тестова частки не залишають зразків для навчання.</translation>
    </message>
    <message>
        <source>output neurons</source>
        <translation>вихідних нейронів</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>ваг</translation>
    </message>
    <message>
        <source>The weights are for a {have} network, but {wanted} is needed here.</source>
        <translation>Це ваги для мережі {have}, а тут потрібна {wanted}.</translation>
    </message>
    <message>
        <source>Softmax needs targets that are one choice among classes, a neuron each.</source>
        <translation>Для softmax ціль має бути одним із класів, по нейрону на кожен клас.</translation>
    </message>
    <message>
        <source>This rule is made for the squared error, so it cannot train softmax.</source>
        <translation>Це правило призначене для квадратичної помилки, тому не може навчати softmax.</translation>
    </message>
    <message>
        <source>The adaptive step is found for one sample: update after each sample.</source>
        <translation>Адаптивний крок обчислюється для одного зразка: оновлюйте ваги після кожного зразка.</translation>
    </message>
    <message>
        <source>Levenberg–Marquardt solves an equation for each weight and takes at most {limit}, but this network has {weights}. Use fewer neurons, or Rprop.</source>
        <translation>Метод Левенберга–Марквардта розв’язує по рівнянню на кожну вагу, і їх може бути не більше ніж {limit}, а в цій мережі — {weights}. Зменште кількість нейронів або виберіть Rprop.</translation>
    </message>
    <message>
        <source>The weights were made for other columns or categories than these.</source>
        <translation>Ці ваги створено для інших стовпців або категорій.</translation>
    </message>
    <message>
        <source>other samples</source>
        <translation>інші зразки</translation>
    </message>
    <message>
        <source>There is no sample {number}: they run from 1 to {count}.</source>
        <translation>Зразка {number} немає: є номери від 1 до {count}.</translation>
    </message>
    <message>
        <source>Sample {number} has no target.</source>
        <translation>Зразок {number} не має цілі.</translation>
    </message>
    <message>
        <source>Freeze biases</source>
        <translation>Фіксувати зміщення</translation>
    </message>
    <message>
        <source>Biases keep their first values: Δb = 0.</source>
        <translation>Зміщення зберігають початкові значення: Δb = 0.</translation>
    </message>
    <message>
        <source>The bias has the wrong sign: b is added to the sum.</source>
        <translation>Зміщення взято з хибним знаком: b додається до суми.</translation>
    </message>
    <message>
        <source>bias</source>
        <translation>зміщення</translation>
    </message>
    <message>
        <source>Update a bias</source>
        <translation>Оновлення зміщення</translation>
    </message>
    <message>
        <source>Gradient of a bias</source>
        <translation>Градієнт за зміщенням</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>поріг</translation>
    </message>
    <message>
        <source>sheet “{name}”</source>
        <translation>аркуш «{name}»</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>рядок {row}</translation>
    </message>
    <message>
        <source>column {column}</source>
        <translation>стовпець {column}</translation>
    </message>
    <message>
        <source>Too many {what}: the limit is {limit}.</source>
        <translation>Забагато {what}: ліміт — {limit}.</translation>
    </message>
    <message>
        <source>Each cell must hold one number or one word.</source>
        <translation>Кожна клітинка має містити одне число або одне слово.</translation>
    </message>
    <message>
        <source>A formula needs an input that holds numbers.</source>
        <translation>Для формули потрібен числовий вхід.</translation>
    </message>
    <message>
        <source>The formula must use at least one input.</source>
        <translation>У формулі має бути принаймні один вхід.</translation>
    </message>
    <message>
        <source>There is already a column “{name}”.</source>
        <translation>Стовпець «{name}» уже є.</translation>
    </message>
    <message>
        <source>Its numbers come from a formula. Change the columns that the formula uses.</source>
        <translation>Ці числа обчислено за формулою. Змініть стовпці, які вона використовує.</translation>
    </message>
    <message>
        <source>These cells are {width} columns wide, and the table has room for {room}.</source>
        <translation>Стовпців у цих клітинках — {width}, а в таблиці є місце лише для {room}.</translation>
    </message>
    <message>
        <source>“{text}” is not a number. To type words, make the column a category.</source>
        <translation>«{text}» — не число. Щоб вводити слова, зробіть стовпець категорією.</translation>
    </message>
    <message>
        <source>The class needs a name.</source>
        <translation>Класу потрібна назва.</translation>
    </message>
    <message>
        <source>The targets here are not classes.</source>
        <translation>Цілі тут не є класами.</translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation>Кожному стовпцю потрібна власна назва.</translation>
    </message>
    <message>
        <source>The table needs at least one column.</source>
        <translation>У таблиці має бути принаймні один стовпець.</translation>
    </message>
    <message>
        <source>“{text}” was never seen in training. The network knows {known}.</source>
        <translation>«{text}» не траплялося під час навчання. Мережа знає: {known}.</translation>
    </message>
    <message>
        <source>“{formula}” has no finite value at {place}.</source>
        <translation>«{formula}» не має скінченного значення при {place}.</translation>
    </message>
    <message>
        <source>A formula may have at most {limit} characters.</source>
        <translation>Найбільша кількість символів у формулі — {limit}.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Формула порожня.</translation>
    </message>
    <message>
        <source>Formula, character {place}: {cause}</source>
        <translation>Формула, символ {place}: {cause}</translation>
    </message>
    <message>
        <source>this number is too large.</source>
        <translation>це число завелике.</translation>
    </message>
    <message>
        <source>“{text}” has no meaning in a formula.</source>
        <translation>«{text}» не має сенсу у формулі.</translation>
    </message>
    <message>
        <source>“{text}” is not a function or a name. The names here are {names}.</source>
        <translation>«{text}» — не функція й не назва. Тут є такі назви: {names}.</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end.</source>
        <translation>у кінці бракує числа або назви.</translation>
    </message>
    <message>
        <source>“{text}” cannot stand here.</source>
        <translation>«{text}» не може тут стояти.</translation>
    </message>
    <message>
        <source>a sign such as * is missing before “{text}”.</source>
        <translation>перед «{text}» бракує знака, як-от *.</translation>
    </message>
    <message>
        <source>it is nested too deeply.</source>
        <translation>забагато рівнів вкладення.</translation>
    </message>
    <message>
        <source>this bracket is never closed.</source>
        <translation>цю дужку не закрито.</translation>
    </message>
    <message>
        <source>write the inverse by name, such as arcsin, or as 1/…</source>
        <translation>запишіть обернену функцію назвою, як-от arcsin, або як 1/…</translation>
    </message>
    <message>
        <source>{name} takes two values, as in {name}(0; 5).</source>
        <translation>{name} приймає два значення, як-от {name}(0; 5).</translation>
    </message>
    <message>
        <source>The range must end above its start.</source>
        <translation>Кінець діапазону має бути більшим за початок.</translation>
    </message>
    <message>
        <source>Noise σ</source>
        <translation>Шум σ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Від</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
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
        <translation>парність XOR</translation>
    </message>
    <message>
        <source>majority</source>
        <translation>більшість</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Таблиця істинності</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Функція</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Біти</translation>
    </message>
    <message>
        <source>N-M-N encoder</source>
        <translation>Кодер N-M-N</translation>
    </message>
    <message>
        <source>Patterns N</source>
        <translation>Образів N</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Класи</translation>
    </message>
    <message>
        <source>Squares a side</source>
        <translation>Клітинок у ряд</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Витки</translation>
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
        <translation>Перше x</translation>
    </message>
    <message>
        <source>Step of x</source>
        <translation>Крок за x</translation>
    </message>
    <message>
        <source>Training windows</source>
        <translation>Навчальні вікна</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Валідація</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>cells after encoding</source>
        <translation>клітинок після кодування</translation>
    </message>
    <message>
        <source>No column is a target.</source>
        <translation>Жоден стовпець не є ціллю.</translation>
    </message>
    <message>
        <source>No training sample has its target yet.</source>
        <translation>Жоден навчальний зразок ще не має цілі.</translation>
    </message>
    <message>
        <source>It has no values yet.</source>
        <translation>Тут ще немає значень.</translation>
    </message>
    <message>
        <source>This number is too large to compute with.</source>
        <translation>Це число завелике для обчислень.</translation>
    </message>
    <message>
        <source>A series must hold numbers, not words.</source>
        <translation>Ряд має містити числа, а не слова.</translation>
    </message>
    <message>
        <source>The window must be at least 1, and shorter than the series ({length}).</source>
        <translation>Вікно має бути не меншим за 1 і коротшим за ряд ({length}).</translation>
    </message>
    <message>
        <source>{} training, {} validation, {} test</source>
        <translation>навчання:&#xa0;{}, валідація:&#xa0;{}, тест:&#xa0;{}</translation>
    </message>
    <message numerus="yes">
        <source>{n} missing input(s)</source>
        <translation>
            <numerusform>{n} пропущений вхід</numerusform>
            <numerusform>{n} пропущені входи</numerusform>
            <numerusform>{n} пропущених входів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} without a target, left out</source>
        <translation>
            <numerusform>{n} без цілі, пропущено</numerusform>
            <numerusform>{n} без цілі, пропущено</numerusform>
            <numerusform>{n} без цілі, пропущено</numerusform>
        </translation>
    </message>
    <message>
        <source>samples</source>
        <translation>зразків</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>стовпців</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>клітинок</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>ціле число</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>above {limit}</source>
        <translation>більше ніж {limit}</translation>
    </message>
    <message>
        <source>at least {limit}</source>
        <translation>щонайменше {limit}</translation>
    </message>
    <message>
        <source>below {limit}</source>
        <translation>менше ніж {limit}</translation>
    </message>
    <message>
        <source>at most {limit}</source>
        <translation>щонайбільше {limit}</translation>
    </message>
    <message>
        <source>one of {choices}</source>
        <translation>одне зі значень {choices}</translation>
    </message>
    <message>
        <source>sample, batch or a number of samples</source>
        <translation>sample, batch або кількість зразків</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true або false</translation>
    </message>
    <message>
        <source>numbers of neurons such as 8,4, or 0 for no hidden layer</source>
        <translation>список кількостей нейронів, як-от 8,4, або 0 (без прихованого шару)</translation>
    </message>
    <message>
        <source>at most {limit} hidden layers</source>
        <translation>не більше {limit} прихованих шарів</translation>
    </message>
    <message>
        <source>at most {limit} neurons a layer</source>
        <translation>не більше {limit} нейронів у шарі</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>Приховані нейрони</translation>
    </message>
    <message>
        <source>The number of neurons in each hidden layer.</source>
        <translation>Кількість нейронів у кожному прихованому шарі.</translation>
    </message>
    <message>
        <source>F in y = F(S), for all hidden layers or for each in turn.</source>
        <translation>Функція активації F в y = F(S): для всіх прихованих шарів або для кожного окремо.</translation>
    </message>
    <message>
        <source>F in y = F(S), for the output layer.</source>
        <translation>Функція активації F в y = F(S) для вихідного шару.</translation>
    </message>
    <message>
        <source>How far each update moves a weight: Δw = −α·∂E/∂w. For Rprop, the first Δ.</source>
        <translation>Крок навчання — наскільки кожне оновлення змінює вагу: Δw = −α·∂E/∂w. Для Rprop — початкове Δ.</translation>
    </message>
    <message>
        <source>Target Em</source>
        <translation>Цільова Em</translation>
    </message>
    <message>
        <source>Training stops once E ≤ Em.</source>
        <translation>Навчання зупиняється, щойно E ≤ Em.</translation>
    </message>
    <message>
        <source>gradient</source>
        <translation>градієнт</translation>
    </message>
    <message>
        <source>adaptive step</source>
        <translation>адапт. крок</translation>
    </message>
    <message>
        <source>Rprop</source>
        <translation>Rprop</translation>
    </message>
    <message>
        <source>Ready. Ctrl+Z brings back the run on “{name}”.</source>
        <translation>Готово. Ctrl+Z поверне запуск на наборі «{name}».</translation>
    </message>
    <message>
        <source>The validation error is {now}, and was only {lowest} at epoch {epoch}.</source>
        <translation>Валідаційна помилка дорівнює {now}, а в епосі {epoch} була лише {lowest}.</translation>
    </message>
    <message>
        <source>**Forward.** We show the network the second sample, as the first has only zeros. Each neuron works out its weighted sum S, and then its output y = F(S).</source>
        <translation>**Прямий хід.** Подаємо мережі другий зразок, бо в першому самі нулі. Кожен нейрон обчислює зважену суму S, а потім вихід y = F(S).</translation>
    </message>
    <message>
        <source>Nobody tells the hidden neurons what to do. Only the outputs have targets. Yet all eight patterns **get through**. A neuron&apos;s bars are its outputs for the eight.</source>
        <translation>Ніхто не каже прихованим нейронам, що робити. Цілі задано лише для виходів. І все ж усі вісім образів **проходять**. Стовпчики в нейроні — його виходи для цих восьми.</translation>
    </message>
    <message>
        <source>These points are a smooth wave plus noise, and the curve is the untrained network. It will learn from only some of them. The rest are held back for **validation**, to show how it does on new points.</source>
        <translation>Ці точки — плавна хвиля із шумом, а крива — ще не навчена мережа. Вона навчатиметься лише на частині точок. Решту відкладено для **валідації**, щоб бачити, як вона працює на нових.</translation>
    </message>
    <message>
        <source>The sigmoid&apos;s slope is at most ¼, and the error is multiplied by it in every layer on the way back. The first layer&apos;s gradient is mostly over a hundred times smaller than the last one&apos;s. It has **vanished**.</source>
        <translation>Похідна сигмоїди не перевищує ¼, а на зворотному шляху помилка множиться на неї в кожному шарі. Градієнт першого шару здебільшого в понад сто разів менший, ніж останнього. Він **зник**.</translation>
    </message>
    <message>
        <source>Good step</source>
        <translation>Вдалий крок</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Завеликий</translation>
    </message>
    <message>
        <source>Larger still</source>
        <translation>Ще більший</translation>
    </message>
    <message>
        <source>Per-sample</source>
        <translation>Послідовне</translation>
    </message>
    <message>
        <source>With momentum</source>
        <translation>З моментом</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Випадкові ваги</translation>
    </message>
    <message>
        <source>Now flip twenty pixels of each letter at random. The network has learned only the clean letters below, yet it reads most of the noisy ones. It **generalises**.</source>
        <translation>Тепер навмання інвертуємо по двадцять пікселів у кожній літері. Мережа вчилася лише на чистих літерах унизу, проте читає більшість зашумлених. Вона **узагальнює**.</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Learning rule</source>
        <translation>Правило</translation>
    </message>
    <message>
        <source>The gradient rule, Golovko&apos;s adaptive step, Rprop, Adam or Levenberg–Marquardt.</source>
        <translation>Правило навчання: градієнтне, адаптивний крок Головка, Rprop, Adam або метод Левенберга–Марквардта.</translation>
    </message>
    <message>
        <source>Largest step</source>
        <translation>Макс. крок</translation>
    </message>
    <message>
        <source>The cap on the adaptive step, which grows without bound as a neuron saturates.</source>
        <translation>Верхня межа адаптивного кроку, який необмежено зростає з насиченням нейрона.</translation>
    </message>
    <message>
        <source>½ sum</source>
        <translation>½ суми</translation>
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
        <translation>Міра E</translation>
    </message>
    <message>
        <source>What is plotted and compared with Em. The gradient is always that of ½ΣΣ(y − t)².</source>
        <translation>Що показано на графіку й порівнюється з Em. Градієнт завжди береться від ½ΣΣ(y − t)².</translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation>Момент μ</translation>
    </message>
    <message>
        <source>The share of the last move that is repeated: Δw(t) = −α·∂E/∂w + μ·Δw(t−1).</source>
        <translation>Частка попередньої зміни, що повторюється: Δw(t) = −α·∂E/∂w + μ·Δw(t−1).</translation>
    </message>
    <message>
        <source>Decay λ</source>
        <translation>Згасання λ</translation>
    </message>
    <message>
        <source>Pulls weights towards 0: over an epoch, λ·w or λ·sign w joins each one&apos;s gradient.</source>
        <translation>Тягне ваги до 0: за епоху до градієнта кожної ваги додається λ·w або λ·sign w.</translation>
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
        <translation>Тип згасання</translation>
    </message>
    <message>
        <source>L2 shrinks large weights most; L1 drives the unneeded ones to 0.</source>
        <translation>L2 найдужче зменшує великі ваги; L1 зводить непотрібні до 0.</translation>
    </message>
    <message>
        <source>each sample</source>
        <translation>зразка</translation>
    </message>
    <message>
        <source>each epoch</source>
        <translation>епохи</translation>
    </message>
    <message>
        <source>Update after</source>
        <translation>Оновити після</translation>
    </message>
    <message>
        <source>Weights move after each sample, after N, or once an epoch, by the summed gradient.</source>
        <translation>Ваги змінюються після кожного зразка, після N зразків або раз на епоху — за сумарним градієнтом.</translation>
    </message>
    <message>
        <source>Shuffle samples</source>
        <translation>Перемішувати</translation>
    </message>
    <message>
        <source>Take the samples in a new order each epoch, instead of table order.</source>
        <translation>Щоепохи подавати зразки в новому порядку, а не за таблицею.</translation>
    </message>
    <message>
        <source>Freeze thresholds</source>
        <translation>Фіксувати пороги</translation>
    </message>
    <message>
        <source>Thresholds keep their first values: ΔT = 0.</source>
        <translation>Пороги зберігають початкові значення: ΔT = 0.</translation>
    </message>
    <message>
        <source>Epoch limit</source>
        <translation>Ліміт епох</translation>
    </message>
    <message>
        <source>Training stops at this epoch; none lifts the limit.</source>
        <translation>На цій епосі навчання зупиняється; none або порожнє поле знімає ліміт.</translation>
    </message>
    <message>
        <source>Least gradient ε</source>
        <translation>Мін. градієнт ε</translation>
    </message>
    <message>
        <source>Training stops once the total gradient&apos;s length ‖∇E‖ ≤ ε.</source>
        <translation>Навчання зупиняється, щойно довжина сумарного градієнта ‖∇E‖ ≤ ε.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Терпіння</translation>
    </message>
    <message>
        <source>Stop early after this many epochs without a lower validation error; none never does.</source>
        <translation>Рання зупинка після стількох епох без зменшення валідаційної помилки; none або порожнє поле вимикає її.</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>рівномірні</translation>
    </message>
    <message>
        <source>Glorot</source>
        <translation>Глоро</translation>
    </message>
    <message>
        <source>He</source>
        <translation>Хе</translation>
    </message>
    <message>
        <source>all zero</source>
        <translation>усі нулі</translation>
    </message>
    <message>
        <source>Uniform in ±range, Glorot ±√(6/(in + out)), He ±√(6/in), or all zero.</source>
        <translation>Рівномірні в ±діапазон, за Глоро ±√(6/(in + out)), за Хе ±√(6/in) або всі нулі.</translation>
    </message>
    <message>
        <source>Range ±</source>
        <translation>Діапазон ±</translation>
    </message>
    <message>
        <source>Uniform first weights lie in [−range, +range].</source>
        <translation>Рівномірні початкові ваги лежать у [−діапазон, +діапазон].</translation>
    </message>
    <message>
        <source>The same seed gives the same first weights and the same shuffling.</source>
        <translation>Те саме зерно генератора випадкових чисел дає ті самі початкові ваги й те саме перемішування.</translation>
    </message>
    <message>
        <source>Steepness c</source>
        <translation>Крутість c</translation>
    </message>
    <message>
        <source>c in the sigmoid 1/(1 + e^(−cS)) and the bipolar 2/(1 + e^(−cS)) − 1.</source>
        <translation>c у сигмоїді 1/(1 + e^(−cS)) і біполярній сигмоїді 2/(1 + e^(−cS)) − 1.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматично</translation>
    </message>
    <message>
        <source>as typed</source>
        <translation>як введено</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>від 0 до 1</translation>
    </message>
    <message>
        <source>standardised</source>
        <translation>z-оцінки</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>How values reach the network: as typed, (x − min)/(max − min) or (x − mean)/σ.</source>
        <translation>Як значення надходять у мережу: як введено, (x − min)/(max − min) або z-оцінки (x − середнє)/σ.</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Частка валідації</translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is measured each epoch but not learned.</source>
        <translation>Частка зразків, як-от 0.15, на якій щоепохи вимірюється помилка, але мережа не навчається.</translation>
    </message>
    <message>
        <source>Test share</source>
        <translation>Частка тесту</translation>
    </message>
    <message>
        <source>The share of samples, such as 0.15, that is held back for the results.</source>
        <translation>Частка зразків, як-от 0.15, відкладена для підсумкової перевірки.</translation>
    </message>
    <message>
        <source>There is no setting “{name}”. The settings are {known}.</source>
        <translation>Параметра «{name}» немає. Є такі параметри: {known}.</translation>
    </message>
    <message>
        <source>The network needs {absent}, and the columns here are {present}.</source>
        <translation>Для мережі бракує {absent}, а тут є такі стовпці: {present}.</translation>
    </message>
    <message>
        <source>The network takes {wanted} inputs, and these rows have {found} columns.</source>
        <translation>Входів у мережі — {wanted}, а стовпців у цих рядках — {found}.</translation>
    </message>
    <message>
        <source>Before scaling: {values}</source>
        <translation>До масштабування: {values}</translation>
    </message>
    <message>
        <source>Each sample&apos;s e is measured anew, with the weights as they stand now.</source>
        <translation>Помилка e кожного зразка вимірюється заново, з поточними вагами.</translation>
    </message>
    <message>
        <source>The epoch&apos;s error</source>
        <translation>Помилка епохи</translation>
    </message>
    <message>
        <source>Em is reached: training stops.</source>
        <translation>Em досягнуто: навчання зупиняється.</translation>
    </message>
    <message>
        <source>Em is not reached: another epoch follows.</source>
        <translation>Em не досягнуто: далі ще одна епоха.</translation>
    </message>
    <message>
        <source>Compare with Em</source>
        <translation>Порівняння з Em</translation>
    </message>
    <message>
        <source>The threshold has the wrong sign: T is subtracted from the sum.</source>
        <translation>Поріг узято з хибним знаком: T віднімається від суми.</translation>
    </message>
    <message>
        <source>The sign is reversed: the error is y − t, and an update subtracts the gradient.</source>
        <translation>Знак протилежний: помилка — це y − t, а під час оновлення градієнт віднімається.</translation>
    </message>
    <message>
        <source>The derivative F′ is left out.</source>
        <translation>Пропущено похідну F′.</translation>
    </message>
    <message>
        <source>A weight is used after its update. All errors are found before any weight moves.</source>
        <translation>Узято вже оновлену вагу. Усі помилки знаходять до зміни будь-якої ваги.</translation>
    </message>
    <message>
        <source>This sample&apos;s error</source>
        <translation>Помилка на зразку</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>Похідна</translation>
    </message>
    <message>
        <source>Output error</source>
        <translation>Помилка виходу</translation>
    </message>
    <message>
        <source>Hidden error</source>
        <translation>Помилка прихованого нейрона</translation>
    </message>
    <message>
        <source>Under softmax with the cross-entropy, the derivative F′ cancels out.</source>
        <translation>Для softmax із перехресною ентропією похідна F′ скорочується.</translation>
    </message>
    <message>
        <source>Error times derivative</source>
        <translation>Помилка, помножена на похідну</translation>
    </message>
    <message>
        <source>Gradient of a threshold</source>
        <translation>Градієнт за порогом</translation>
    </message>
    <message>
        <source>Gradient of a weight</source>
        <translation>Градієнт за вагою</translation>
    </message>
    <message numerus="yes">
        <source>This sample&apos;s gradient joins the total, which now holds {n} sample(s).</source>
        <translation>
            <numerusform>Градієнт цього зразка додається до суми, яка тепер охоплює {n} зразок.</numerusform>
            <numerusform>Градієнт цього зразка додається до суми, яка тепер охоплює {n} зразки.</numerusform>
            <numerusform>Градієнт цього зразка додається до суми, яка тепер охоплює {n} зразків.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the value before this step. Give more digits.</source>
        <translation>Це значення до цього кроку. Укажіть більше цифр.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Правильно.</translation>
    </message>
    <message>
        <source>Right so far. Give more digits.</source>
        <translation>Поки що правильно. Укажіть більше цифр.</translation>
    </message>
    <message>
        <source>Take a sample</source>
        <translation>Вибір зразка</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Прямий хід</translation>
    </message>
    <message>
        <source>Output errors</source>
        <translation>Помилки виходів</translation>
    </message>
    <message>
        <source>Hidden errors</source>
        <translation>Приховані помилки</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Градієнт</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Оновлення</translation>
    </message>
    <message>
        <source>The power t counts the updates; β₁ = {}, β₂ = {} and ε = {}.</source>
        <translation>Степінь t — це номер оновлення; β₁ = {}, β₂ = {}, ε = {}.</translation>
    </message>
    <message>
        <source>Update a threshold</source>
        <translation>Оновлення порога</translation>
    </message>
    <message>
        <source>Update a weight</source>
        <translation>Оновлення ваги</translation>
    </message>
    <message>
        <source>Adaptive step: numerator</source>
        <translation>Адаптивний крок: чисельник</translation>
    </message>
    <message>
        <source>Adaptive step: denominator</source>
        <translation>Адаптивний крок: знаменник</translation>
    </message>
    <message>
        <source>Adaptive step</source>
        <translation>Адаптивний крок</translation>
    </message>
    <message>
        <source>The gradient has kept its sign, so Δ grows.</source>
        <translation>Градієнт зберіг знак, тому Δ зростає.</translation>
    </message>
    <message>
        <source>The gradient has changed its sign, so Δ shrinks and the last move is undone.</source>
        <translation>Градієнт змінив знак, тому Δ зменшується, а попередня зміна скасовується.</translation>
    </message>
    <message>
        <source>Δ stays: this is the first move, the last was undone, or a gradient is 0.</source>
        <translation>Δ лишається: це перша зміна, або попередню скасовано, або градієнт дорівнює 0.</translation>
    </message>
    <message>
        <source>Size of the move</source>
        <translation>Величина зміни</translation>
    </message>
    <message>
        <source>Mean of the gradient</source>
        <translation>Середнє градієнта</translation>
    </message>
    <message>
        <source>Mean of the squared gradient</source>
        <translation>Середнє квадрата градієнта</translation>
    </message>
    <message>
        <source>No damping μ gives a move that lowers the error, so the weights stay.</source>
        <translation>За жодного демпфування μ зміна не зменшує помилки, тому ваги лишаються.</translation>
    </message>
    <message>
        <source>J holds ∂y/∂w for every sample and output. The damping μ starts from a tenth of the last one, and grows tenfold until the move lowers the error.</source>
        <translation>J містить ∂y/∂w для кожного зразка й виходу. Демпфування μ починається з десятої частини попереднього й зростає вдесятеро, доки зміна не зменшить помилку.</translation>
    </message>
    <message>
        <source>Solve for all the moves</source>
        <translation>Знаходження всіх змін</translation>
    </message>
</context>
</TS>
