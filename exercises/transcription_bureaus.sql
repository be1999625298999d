CREATE TABLE typist (id int PRIMARY KEY, name text, wpm int, accuracy_pct real, specialism text, shift text, pay_per_min real);
CREATE TABLE account (acct_no int PRIMARY KEY, name text, field text, opened_yr text, billing_email text, contact_email text, credit_limit real);
CREATE TABLE recording (rec_id int PRIMARY KEY, title text, sent_by int REFERENCES account(acct_no), audio_mins int, num_speakers int, quality text, verbatim int, uploaded text, deadline text);
CREATE TABLE typing_job (rec_id int PRIMARY KEY REFERENCES recording(rec_id), typed_by int REFERENCES typist(id), proofed_by int REFERENCES typist(id), returned text, word_count int, errors int, total real);
INSERT INTO typist VALUES (1,'Carol Deane',96,99.2,'Legal','Day',0.9),(2,'Imran Syed',78,98.1,'Medical','Night',0.75),(3,'Tove Lund',84,97.4,'Research','Day',0.7);
INSERT INTO account VALUES (1,'Marlin Chambers','Legal','2015','pay@example.com','desk@example.com',5000),(2,'Eastfield Surgery','Medical','2021','bills@example.org','hello@example.org',1200);
INSERT INTO recording VALUES (1,'Witness Interview 4',1,82,3,'Poor',1,'2024-03-01','2024-03-06'),(2,'Ward Round',2,19,1,'Clear',0,'2024-03-04','2024-03-05'),(3,'Board Meeting',1,140,8,'Fair',0,'2024-03-07','2024-03-14');
INSERT INTO typing_job VALUES (1,1,3,'2024-03-07',12300,14,164),(2,2,1,'2024-03-05',2600,2,27);

-- ? Who typed the recording Witness Interview 4? Give the name and words per minute.
-- ? Find the name and typing speed of the typist who typed up "Witness Interview 4".
SELECT T1.name, T1.wpm FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.typed_by JOIN recording AS T3 ON T2.rec_id = T3.rec_id WHERE T3.title = 'Witness Interview 4';

-- ? Who proofread the recording Witness Interview 4? Give the name and accuracy.
-- ? Find the name and accuracy percentage of the typist who proofed "Witness Interview 4".
SELECT T1.name, T1.accuracy_pct FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.proofed_by JOIN recording AS T3 ON T2.rec_id = T3.rec_id WHERE T3.title = 'Witness Interview 4';

-- ? Who is the fastest typist on the Day shift?
-- ? Name the Day shift typist with the most words per minute.
SELECT name FROM typist WHERE shift = 'Day' ORDER BY wpm DESC LIMIT 1;

-- ? Who has typed the most words in total among typists on the Day shift?
-- ? Name the Day shift typist whose typed jobs have the largest summed word count.
SELECT T1.name FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.typed_by WHERE T1.shift = 'Day' GROUP BY T1.id ORDER BY sum(T2.word_count) DESC LIMIT 1;

-- ? List the title, the deadline and the return date of recordings that were returned after their deadline.
-- ? Which recordings came back late? Show the title, when they were due and when they were returned.
SELECT T1.title, T1.deadline, T2.returned FROM recording AS T1 JOIN typing_job AS T2 ON T1.rec_id = T2.rec_id WHERE T2.returned > T1.deadline;

-- ? Which recordings have not been typed yet? Give their titles and lengths, earliest upload first.
-- ? Show the title and audio minutes of recordings without a typing job, ordered by upload date.
SELECT title, audio_mins FROM recording WHERE rec_id NOT IN (SELECT rec_id FROM typing_job) ORDER BY uploaded ASC;

-- ? How many recordings were sent by accounts in the Legal field?
-- ? Count the recordings whose sender's field is Legal.
SELECT count(*) FROM recording AS T1 JOIN account AS T2 ON T1.sent_by = T2.acct_no WHERE T2.field = 'Legal';

-- ? How many recordings were typed by typists who specialise in Legal work?
-- ? Count the typing jobs typed by someone whose specialism is Legal.
SELECT count(*) FROM typing_job AS T1 JOIN typist AS T2 ON T1.typed_by = T2.id WHERE T2.specialism = 'Legal';

-- ? What are the total and the word count of the job for the recording Ward Round?
-- ? For "Ward Round", show the typing job's total and how many words it has.
SELECT T1.total, T1.word_count FROM typing_job AS T1 JOIN recording AS T2 ON T1.rec_id = T2.rec_id WHERE T2.title = 'Ward Round';

-- ? What is the total length of the recordings sent by Marlin Chambers?
-- ? How many minutes of audio has the account Marlin Chambers sent altogether?
SELECT sum(T1.audio_mins) FROM recording AS T1 JOIN account AS T2 ON T1.sent_by = T2.acct_no WHERE T2.name = 'Marlin Chambers';

-- ? For each audio quality, what is the average number of errors and the number of typing jobs?
-- ? Show every recording quality with the mean errors and the count of its typing jobs.
SELECT T1.quality, avg(T2.errors), count(*) FROM recording AS T1 JOIN typing_job AS T2 ON T1.rec_id = T2.rec_id GROUP BY T1.quality;

-- ? Which account sent the most recordings? Give its number, name and contact email.
-- ? Find the account number, name and contact email of the client with the greatest number of recordings.
SELECT T1.acct_no, T1.name, T1.contact_email FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by GROUP BY T1.acct_no ORDER BY count(*) DESC LIMIT 1;

-- ? Which account sent the recording with the most speakers? Give its number, name and billing email.
-- ? Find the account number, name and billing email of the client whose recording has the greatest number of speakers.
SELECT T1.acct_no, T1.name, T1.billing_email FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by ORDER BY T2.num_speakers DESC LIMIT 1;

-- ? Which typists have both typed and proofed jobs? List their names and shifts.
-- ? Give the name and shift of everyone who typed some job and also proofread some job.
SELECT T1.name, T1.shift FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.typed_by INTERSECT SELECT T1.name, T1.shift FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.proofed_by;

-- ? Which typists have never proofed a job? List their names and shifts.
-- ? Give the name and shift of every typist who did no proofreading.
SELECT name, shift FROM typist WHERE id NOT IN (SELECT proofed_by FROM typing_job);

-- ? Find the titles of verbatim recordings with more than 2 speakers whose quality is not Clear.
-- ? Which recordings are verbatim, have over 2 speakers and are of a quality other than Clear?
SELECT title FROM recording WHERE verbatim = 1 AND num_speakers > 2 AND quality != 'Clear';

-- ? Find the names of accounts that sent more than 2 verbatim recordings.
-- ? Which accounts have over 2 recordings marked verbatim?
SELECT T1.name FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by WHERE T2.verbatim = 1 GROUP BY T1.acct_no HAVING count(*) > 2;

-- ? What are the distinct names of the accounts whose recordings Imran Syed typed?
-- ? For which different accounts has Imran Syed typed a recording?
SELECT DISTINCT T1.name FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by JOIN typing_job AS T3 ON T2.rec_id = T3.rec_id JOIN typist AS T4 ON T3.typed_by = T4.id WHERE T4.name = 'Imran Syed';

-- ? For each account, show the name, the credit limit and the sum of its job totals.
-- ? List account names and credit limits along with what the totals of their typing jobs add up to.
SELECT T1.name, T1.credit_limit, sum(T3.total) FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by JOIN typing_job AS T3 ON T2.rec_id = T3.rec_id GROUP BY T1.acct_no;

-- ? How many errors were there in all in the jobs typed by the least accurate typist?
-- ? Sum the errors of the jobs typed by the typist with the lowest accuracy percentage.
SELECT sum(errors) FROM typing_job WHERE typed_by = (SELECT id FROM typist ORDER BY accuracy_pct ASC LIMIT 1);

-- ? Which typists are faster than average but paid less per minute than average?
-- ? Give the names of typists whose words per minute exceed the mean and whose pay per minute is under the mean.
SELECT name FROM typist WHERE wpm > (SELECT avg(wpm) FROM typist) AND pay_per_min < (SELECT avg(pay_per_min) FROM typist);

-- ? For each shift, give the slowest and fastest typing speeds and the average accuracy.
-- ? Show each shift with its minimum words per minute, maximum words per minute and mean accuracy.
SELECT shift, min(wpm), max(wpm), avg(accuracy_pct) FROM typist GROUP BY shift;

-- ? Which typist specialisms are not the field of any account?
-- ? Find the specialisms of typists that no account has as its field.
SELECT specialism FROM typist EXCEPT SELECT field FROM account;

-- ? How many accounts opened before 2020 have never sent a Poor quality recording?
-- ? Count the accounts with an opening year earlier than 2020 and no recordings of Poor quality.
SELECT count(*) FROM account WHERE opened_yr < 2020 AND acct_no NOT IN (SELECT sent_by FROM recording WHERE quality = 'Poor');

-- ? How many different accounts opened before 2020 have sent a Poor quality recording?
-- ? Count the distinct accounts with an opening year earlier than 2020 and some recording of Poor quality.
SELECT count(DISTINCT T1.acct_no) FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by WHERE T1.opened_yr < 2020 AND T2.quality = 'Poor';

-- ? For jobs with over 10 errors, show the recording id, who typed it, who proofed it and the errors.
-- ? List recording id, typist name, proofreader name and number of errors of the typing jobs having more than 10 errors.
SELECT T1.rec_id, T2.name, T3.name, T1.errors FROM typing_job AS T1 JOIN typist AS T2 ON T1.typed_by = T2.id JOIN typist AS T3 ON T1.proofed_by = T3.id WHERE T1.errors > 10;

-- ? Which typists average fewer than 5 errors in the jobs they typed? Show id and name.
-- ? Give the id and name of typists whose typed jobs have a mean error count below 5.
SELECT T1.id, T1.name FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.typed_by GROUP BY T1.id HAVING avg(T2.errors) < 5;

-- ? What are the titles of the 5 longest recordings uploaded since 2024-03-01?
-- ? Of recordings uploaded on or after 2024-03-01, list the titles of the top 5 by audio minutes.
SELECT title FROM recording WHERE uploaded >= '2024-03-01' ORDER BY audio_mins DESC LIMIT 5;

-- ? Which recordings are longer than every Clear recording? Give the title and number of speakers.
-- ? Show titles and speaker numbers of recordings whose audio minutes exceed the longest one of Clear quality.
SELECT title, num_speakers FROM recording WHERE audio_mins > (SELECT max(audio_mins) FROM recording WHERE quality = 'Clear');

-- ? Order the account fields by their total audio minutes from least to most.
-- ? List the fields of the accounts, ascending by the summed length of the recordings they sent.
SELECT T1.field FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by GROUP BY T1.field ORDER BY sum(T2.audio_mins) ASC;

-- ? Which typists type at least 90 words per minute or have proofed at least 10 jobs?
-- ? Give the names of those with a speed of 90 wpm or more, together with those who proofread 10 or more jobs.
SELECT name FROM typist WHERE wpm >= 90 UNION SELECT T1.name FROM typist AS T1 JOIN typing_job AS T2 ON T1.id = T2.proofed_by GROUP BY T1.id HAVING count(*) >= 10;

-- ? Which accounts have sent both a recording shorter than 30 minutes and one longer than 120 minutes?
-- ? Find the names of accounts with a recording under 30 audio minutes and also a recording over 120.
SELECT T1.name FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by WHERE T2.audio_mins < 30 INTERSECT SELECT T1.name FROM account AS T1 JOIN recording AS T2 ON T1.acct_no = T2.sent_by WHERE T2.audio_mins > 120;

-- ? What is the highest word count of a job whose recording is not verbatim?
-- ? Among non-verbatim recordings, how many words did the longest typing job have?
SELECT max(T1.word_count) FROM typing_job AS T1 JOIN recording AS T2 ON T1.rec_id = T2.rec_id WHERE T2.verbatim = 0;
