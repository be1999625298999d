CREATE TABLE Ref_Word_Classes (word_class_code text PRIMARY KEY, word_class_description text);
CREATE TABLE Dictionaries (dictionary_id int PRIMARY KEY, dictionary_title text, short_title text, edition_number int, number_of_volumes int, list_price real);
CREATE TABLE Editors (editor_id int PRIMARY KEY, first_name text, last_name text, date_hired text);
CREATE TABLE Entries (entry_id int PRIMARY KEY, headword text, dictionary_id int REFERENCES Dictionaries(dictionary_id), word_class_code text REFERENCES Ref_Word_Classes(word_class_code), drafted_by int REFERENCES Editors(editor_id), syllables int, year_first_recorded int);
CREATE TABLE Senses (sense_id int PRIMARY KEY, entry_id int REFERENCES Entries(entry_id), definition_text text, usage_label text, quotation_count int);
CREATE TABLE Cross_References (from_entry int REFERENCES Entries(entry_id), to_entry int REFERENCES Entries(entry_id), link_type text);
INSERT INTO Ref_Word_Classes VALUES ('NN','Noun'),('VB','Verb'),('AJ','Adjective');
INSERT INTO Dictionaries VALUES (1,'Harlow Complete Lexicon','HCL',4,12,640),(2,'Pocket Wordbook','PWB',9,1,11);
INSERT INTO Editors VALUES (1,'Iris','Penhale','2004-06-01'),(2,'Otto','Grieve','2018-02-12');
INSERT INTO Entries VALUES (1,'skiff',1,'NN',1,1,1575),(2,'dinghy',1,'NN',2,2,1810),(3,'meander',2,'VB',1,3,1612);
INSERT INTO Senses VALUES (1,1,'a light boat','Nautical',14),(2,1,'a thin fall of snow','Dialect',3),(3,3,'to wander slowly','Literary',22);
INSERT INTO Cross_References VALUES (1,2,'Synonym'),(3,1,'Compare');

-- ? What are the headwords of the entries of class Noun in the dictionary with short title HCL?
-- ? List the nouns that "HCL" contains.
SELECT T1.headword FROM Entries AS T1 JOIN Ref_Word_Classes AS T2 ON T1.word_class_code = T2.word_class_code JOIN Dictionaries AS T3 ON T1.dictionary_id = T3.dictionary_id WHERE T2.word_class_description = 'Noun' AND T3.short_title = 'HCL';

-- ? Which entry has the most senses? Show the id, headword and number of senses.
-- ? Give the id and the word of the entry with the most meanings, and how many it has.
SELECT T1.entry_id, T1.headword, count(*) FROM Entries AS T1 JOIN Senses AS T2 ON T1.entry_id = T2.entry_id GROUP BY T1.entry_id ORDER BY count(*) DESC LIMIT 1;

-- ? Show the word class codes and how many entries each has.
-- ? For each part of speech code, what is the number of words?
SELECT word_class_code, count(*) FROM Entries GROUP BY word_class_code;

-- ? Find the first and last names of editors who drafted no entry.
-- ? Which editors have not written up any word? Give given name and surname.
SELECT first_name, last_name FROM Editors WHERE editor_id NOT IN (SELECT drafted_by FROM Entries);

-- ? What are the definition texts and usage labels of the headword "skiff"?
-- ? What does skiff mean, and how is each meaning labelled?
SELECT T1.definition_text, T1.usage_label FROM Senses AS T1 JOIN Entries AS T2 ON T1.entry_id = T2.entry_id WHERE T2.headword = 'skiff';

-- ? List the headwords that have a cross reference from the entry skiff.
-- ? To which words does the entry for 'skiff' point?
SELECT T3.headword FROM Cross_References AS T1 JOIN Entries AS T2 ON T1.from_entry = T2.entry_id JOIN Entries AS T3 ON T1.to_entry = T3.entry_id WHERE T2.headword = 'skiff';

-- ? Give the title and the list price divided by the number of volumes for each dictionary.
-- ? What is every dictionary called, and what does it cost per volume?
SELECT dictionary_title, list_price / number_of_volumes FROM Dictionaries;

-- ? What is the total quotation count of senses in entries drafted by Iris Penhale?
-- ? How many quotations in all support the words that Iris Penhale wrote up?
SELECT sum(T1.quotation_count) FROM Senses AS T1 JOIN Entries AS T2 ON T1.entry_id = T2.entry_id JOIN Editors AS T3 ON T2.drafted_by = T3.editor_id WHERE T3.first_name = 'Iris' AND T3.last_name = 'Penhale';

-- ? Which headwords have both a Nautical sense and a Dialect sense?
-- ? Find the words with one meaning labelled nautical and another labelled dialect.
SELECT T1.headword FROM Entries AS T1 JOIN Senses AS T2 ON T1.entry_id = T2.entry_id WHERE T2.usage_label = 'Nautical' INTERSECT SELECT T1.headword FROM Entries AS T1 JOIN Senses AS T2 ON T1.entry_id = T2.entry_id WHERE T2.usage_label = 'Dialect';

-- ? What is the headword and year first recorded of the earliest recorded Verb?
-- ? Which verb is the oldest, and from what year does it date?
SELECT T1.headword, T1.year_first_recorded FROM Entries AS T1 JOIN Ref_Word_Classes AS T2 ON T1.word_class_code = T2.word_class_code WHERE T2.word_class_description = 'Verb' ORDER BY T1.year_first_recorded LIMIT 1;

-- ? Show the titles of dictionaries with a sense whose definition contains the word boat.
-- ? Which dictionaries use "boat" somewhere in a definition?
SELECT T1.dictionary_title FROM Dictionaries AS T1 JOIN Entries AS T2 ON T1.dictionary_id = T2.dictionary_id JOIN Senses AS T3 ON T2.entry_id = T3.entry_id WHERE T3.definition_text LIKE '%boat%';

-- ? How many entries have no senses?
-- ? Count the words for which no meaning has been given.
SELECT count(*) FROM Entries WHERE entry_id NOT IN (SELECT entry_id FROM Senses);

-- ? List the last names of editors who drafted more than 2 entries with at least 3 syllables.
-- ? Who wrote up over two words of three or more syllables? Show the surnames.
SELECT T1.last_name FROM Editors AS T1 JOIN Entries AS T2 ON T1.editor_id = T2.drafted_by WHERE T2.syllables >= 3 GROUP BY T1.editor_id HAVING count(*) > 2;

-- ? What is the description of the word class with the fewest entries?
-- ? Describe the part of speech that the smallest number of words belong to.
SELECT T1.word_class_description FROM Ref_Word_Classes AS T1 JOIN Entries AS T2 ON T1.word_class_code = T2.word_class_code GROUP BY T1.word_class_code ORDER BY count(*) LIMIT 1;

-- ? What are the short title and edition number of the dictionary with the most volumes?
-- ? Which dictionary runs to the greatest number of volumes? Give its abbreviated title and its edition.
SELECT short_title, edition_number FROM Dictionaries ORDER BY number_of_volumes DESC LIMIT 1;

-- ? Which headwords have more syllables than the average of the entries first recorded before 1700?
-- ? List the words that are longer in syllables than words attested earlier than 1700 are on average.
SELECT headword FROM Entries WHERE syllables > (SELECT avg(syllables) FROM Entries WHERE year_first_recorded < 1700);

-- ? Show the from headword, the to headword and the link type of every cross reference.
-- ? For each cross reference, which word refers, which word is referred to, and what kind of link is it?
SELECT T2.headword, T3.headword, T1.link_type FROM Cross_References AS T1 JOIN Entries AS T2 ON T1.from_entry = T2.entry_id JOIN Entries AS T3 ON T1.to_entry = T3.entry_id;

-- ? Give the ids of entries that have a Literary sense but no Dialect sense.
-- ? Which entry ids are labelled literary in some meaning and dialect in none?
SELECT entry_id FROM Senses WHERE usage_label = 'Literary' EXCEPT SELECT entry_id FROM Senses WHERE usage_label = 'Dialect';

-- ? For each dictionary, show its title and the average syllables of its entries.
-- ? List the dictionaries by title with how many syllables their words have on average.
SELECT T1.dictionary_title, avg(T2.syllables) FROM Dictionaries AS T1 JOIN Entries AS T2 ON T1.dictionary_id = T2.dictionary_id GROUP BY T1.dictionary_id;

-- ? How many entries have at least 2 senses?
-- ? What is the number of words with two or more meanings?
SELECT count(*) FROM (SELECT entry_id FROM Senses GROUP BY entry_id HAVING count(*) >= 2);

-- ? What are the word class descriptions not used in the Pocket Wordbook?
-- ? Describe the parts of speech for which "Pocket Wordbook" has no entry.
SELECT word_class_description FROM Ref_Word_Classes WHERE word_class_code NOT IN (SELECT T1.word_class_code FROM Entries AS T1 JOIN Dictionaries AS T2 ON T1.dictionary_id = T2.dictionary_id WHERE T2.dictionary_title = 'Pocket Wordbook');

-- ? List the headword and definition of the sense with the highest quotation count.
-- ? Which word has the most quoted meaning, and what is that meaning?
SELECT T1.headword, T2.definition_text FROM Entries AS T1 JOIN Senses AS T2 ON T1.entry_id = T2.entry_id ORDER BY T2.quotation_count DESC LIMIT 1;

-- ? Find the distinct last names of the editors who drafted entries for a dictionary with a list price over 100.
-- ? Which different editors, by surname, wrote for dictionaries costing more than 100?
SELECT DISTINCT T1.last_name FROM Editors AS T1 JOIN Entries AS T2 ON T1.editor_id = T2.drafted_by JOIN Dictionaries AS T3 ON T2.dictionary_id = T3.dictionary_id WHERE T3.list_price > 100;

-- ? What are the ids of editors hired before 2010-01-01 or who drafted more than 50 entries?
-- ? List the ids of editors who either started earlier than 2010-01-01 or wrote up over 50 words.
SELECT editor_id FROM Editors WHERE date_hired < '2010-01-01' UNION SELECT drafted_by FROM Entries GROUP BY drafted_by HAVING count(*) > 50;

-- ? Which headword has the most cross references to it?
-- ? What word is pointed to most often by other entries?
SELECT T1.headword FROM Entries AS T1 JOIN Cross_References AS T2 ON T1.entry_id = T2.to_entry GROUP BY T1.entry_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the usage labels whose total quotation count is between 10 and 100.
-- ? Which labels have from 10 to 100 quotations altogether?
SELECT usage_label FROM Senses GROUP BY usage_label HAVING sum(quotation_count) BETWEEN 10 AND 100;

-- ? When was the editor who drafted the entry "dinghy" hired?
-- ? Give the date hired of the person responsible for the word dinghy.
SELECT T1.date_hired FROM Editors AS T1 JOIN Entries AS T2 ON T1.editor_id = T2.drafted_by WHERE T2.headword = 'dinghy';

-- ? How many senses belong to entries that are a Noun or an Adjective?
-- ? Count the meanings of all nouns and adjectives together.
SELECT count(*) FROM Senses AS T1 JOIN Entries AS T2 ON T1.entry_id = T2.entry_id JOIN Ref_Word_Classes AS T3 ON T2.word_class_code = T3.word_class_code WHERE T3.word_class_description = 'Noun' OR T3.word_class_description = 'Adjective';

-- ? Show the headwords and short titles of their dictionaries, ordered by syllables and then by headword.
-- ? List each word with the abbreviation of its dictionary, fewest syllables first and alphabetically within that.
SELECT T1.headword, T2.short_title FROM Entries AS T1 JOIN Dictionaries AS T2 ON T1.dictionary_id = T2.dictionary_id ORDER BY T1.syllables, T1.headword;

-- ? What are the headwords with a sense whose usage label is not Dialect and whose quotation count is over 10?
-- ? Which words have a meaning quoted more than 10 times that carries a label other than dialect?
SELECT T1.headword FROM Entries AS T1 JOIN Senses AS T2 ON T1.entry_id = T2.entry_id WHERE T2.usage_label != 'Dialect' AND T2.quotation_count > 10;

-- ? List the headwords drafted by the most recently hired editor.
-- ? Which words did the newest editor write up?
SELECT headword FROM Entries WHERE drafted_by = (SELECT editor_id FROM Editors ORDER BY date_hired DESC LIMIT 1);

-- ? What are the earliest and latest years first recorded in the Harlow Complete Lexicon?
-- ? In "Harlow Complete Lexicon", from which years do the oldest and the newest words date?
SELECT min(T1.year_first_recorded), max(T1.year_first_recorded) FROM Entries AS T1 JOIN Dictionaries AS T2 ON T1.dictionary_id = T2.dictionary_id WHERE T2.dictionary_title = 'Harlow Complete Lexicon';
