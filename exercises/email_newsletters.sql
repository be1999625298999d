CREATE TABLE lists (id int PRIMARY KEY, title text, freq text, lang text);
CREATE TABLE subscribers (subId int PRIMARY KEY, email text, backupEmail text, lang text, signupYr text, source text, optedOut text);
CREATE TABLE mailings (mailId int PRIMARY KEY, listId int REFERENCES lists(id), subject text, draftDate text, sendDate text, wordCount int, sizeKb int, ctr real, bounces int);
CREATE TABLE deliveries (mailId int REFERENCES mailings(mailId), recipient int REFERENCES subscribers(subId), opens int, clicks int, device text);
INSERT INTO lists VALUES (1,'Weekend Deals','Weekly','English'),(2,'Maison Notes','Monthly','French'),(3,'Top 10 Picks','Weekly','English');
INSERT INTO subscribers VALUES (1,'ana@example.com','ana2@example.org','French','2019','Checkout','N'),(2,'bo@example.com','bo2@example.org','English','2022','Prize Draw','Y'),(3,'cy@example.com','cy2@example.org','English','2023','Checkout','N');
INSERT INTO mailings VALUES (1,1,'Spring Sale','2024-03-01','2024-03-08',320,88,4.2,17),(2,2,'Nouvelle Saison','2024-03-08','2024-03-20',540,140,2.9,5),(3,1,'Last Chance','2024-04-02','2024-04-03',120,45,6.1,22);
INSERT INTO deliveries VALUES (1,1,3,1,'Phone'),(1,2,1,0,'Desktop'),(3,1,2,2,'Tablet');

-- ? How many deliveries went to subscribers whose language is French?
-- ? Count the copies received by French speakers.
SELECT count(*) FROM deliveries AS T1 JOIN subscribers AS T2 ON T1.recipient = T2.subId WHERE T2.lang = 'French';

-- ? How many deliveries to subscribers were of mailings whose list's language is French?
-- ? Count the copies people received of newsletters written in French.
SELECT count(*) FROM deliveries AS T1 JOIN mailings AS T2 ON T1.mailId = T2.mailId JOIN lists AS T3 ON T2.listId = T3.id WHERE T3.lang = 'French';

-- ? What is the word count of Spring Sale?
-- ? How many words are in Spring Sale?
SELECT wordCount FROM mailings WHERE subject = 'Spring Sale';

-- ? What is the delivery count of Spring Sale?
-- ? How many inboxes did Spring Sale reach?
SELECT count(*) FROM deliveries AS T1 JOIN mailings AS T2 ON T1.mailId = T2.mailId WHERE T2.subject = 'Spring Sale';

-- ? What are the total opens of Spring Sale?
-- ? How many times was Spring Sale opened, across all readers?
SELECT sum(T1.opens) FROM deliveries AS T1 JOIN mailings AS T2 ON T1.mailId = T2.mailId WHERE T2.subject = 'Spring Sale';

-- ? Subjects of mailings with draft date 2024-03-08.
-- ? Which emails were written on 2024-03-08?
SELECT subject FROM mailings WHERE draftDate = '2024-03-08';

-- ? Subjects of mailings with send date 2024-03-08.
-- ? Which emails went out on 2024-03-08?
SELECT subject FROM mailings WHERE sendDate = '2024-03-08';

-- ? What is the best ctr of any mailing?
-- ? How high has our click-through rate ever been?
SELECT max(ctr) FROM mailings;

-- ? What is the subject of the mailing with the best ctr?
-- ? Which email had the highest click-through rate?
SELECT subject FROM mailings ORDER BY ctr DESC LIMIT 1;

-- ? What is the title of the list of the mailing with the best ctr?
-- ? To which newsletter does the email with the highest click-through rate belong?
SELECT T2.title FROM mailings AS T1 JOIN lists AS T2 ON T1.listId = T2.id ORDER BY T1.ctr DESC LIMIT 1;

-- ? Emails of subscribers who opted out.
-- ? Main addresses of people who asked us to stop writing.
SELECT email FROM subscribers WHERE optedOut = 'Y';

-- ? Backup emails of subscribers who have not opted out.
-- ? Secondary addresses of people who never asked us to stop writing.
SELECT backupEmail FROM subscribers WHERE optedOut = 'N';

-- ? Which device has the most deliveries?
-- ? On what kind of gadget do most copies land?
SELECT device FROM deliveries GROUP BY device ORDER BY count(*) DESC LIMIT 1;

-- ? Which device has the most clicks in total?
-- ? On what kind of gadget are links followed the most overall?
SELECT device FROM deliveries GROUP BY device ORDER BY sum(clicks) DESC LIMIT 1;

-- ? Ids of subscribers with deliveries on both Phone and Tablet.
-- ? Which readers use a Phone and a Tablet too? Ids.
SELECT recipient FROM deliveries WHERE device = 'Phone' INTERSECT SELECT recipient FROM deliveries WHERE device = 'Tablet';

-- ? Ids of subscribers with deliveries on Phone but none on Tablet.
-- ? Which readers use a Phone and never a Tablet? Ids.
SELECT recipient FROM deliveries WHERE device = 'Phone' EXCEPT SELECT recipient FROM deliveries WHERE device = 'Tablet';

-- ? What is the frequency of the list Top 10 Picks?
-- ? How often does Top 10 Picks come out?
SELECT freq FROM lists WHERE title = 'Top 10 Picks';

-- ? List the subjects of the top 10 mailings by bounces.
-- ? Which 10 emails came back undelivered the most?
SELECT subject FROM mailings ORDER BY bounces DESC LIMIT 10;

-- ? List the subjects of mailings with over 10 bounces.
-- ? Which emails came back undelivered more than 10 times?
SELECT subject FROM mailings WHERE bounces > 10;

-- ? List the titles of lists with over 10 mailings.
-- ? Which newsletters have put out more than 10 issues?
SELECT T1.title FROM lists AS T1 JOIN mailings AS T2 ON T1.id = T2.listId GROUP BY T1.id HAVING count(*) > 10;

-- ? Show subjects ordered by size in kb, smallest first.
-- ? Email headlines from the lightest download to the heaviest.
SELECT subject FROM mailings ORDER BY sizeKb ASC;

-- ? Show subjects ordered by word count, largest first.
-- ? Email headlines from the wordiest to the tersest.
SELECT subject FROM mailings ORDER BY wordCount DESC;

-- ? For each subscriber with deliveries show the id and email. Add the number of deliveries and the total opens and clicks.
-- ? Per reader who got anything: id, main address, how many copies they got, and how many times in all they opened and clicked.
SELECT T1.subId, T1.email, count(*), sum(T2.opens), sum(T2.clicks) FROM subscribers AS T1 JOIN deliveries AS T2 ON T1.subId = T2.recipient GROUP BY T1.subId;

-- ? Count Checkout source subscribers with signup year after 2020 who have no delivery.
-- ? How many people joined through Checkout later than 2020 and have yet to receive anything?
SELECT count(*) FROM subscribers WHERE source = 'Checkout' AND signupYr > 2020 AND subId NOT IN (SELECT recipient FROM deliveries);

-- ? Which sources have at least 2 subscribers with language English?
-- ? Through what channels did we gain 2 or more English speakers?
SELECT source FROM subscribers WHERE lang = 'English' GROUP BY source HAVING count(*) >= 2;

-- ? Subjects of mailings whose ctr is above average.
-- ? Which emails beat the mean click-through rate?
SELECT subject FROM mailings WHERE ctr > (SELECT avg(ctr) FROM mailings);

-- ? Distinct emails of subscribers who had a delivery from the list Weekend Deals.
-- ? What different main addresses has Weekend Deals reached?
SELECT DISTINCT T1.email FROM subscribers AS T1 JOIN deliveries AS T2 ON T1.subId = T2.recipient JOIN mailings AS T3 ON T2.mailId = T3.mailId JOIN lists AS T4 ON T3.listId = T4.id WHERE T4.title = 'Weekend Deals';

-- ? Titles of lists with no mailings
-- ? Which newsletters haven't had a single issue?
SELECT title FROM lists WHERE id NOT IN (SELECT listId FROM mailings);

-- ? titles of Weekly lists
-- ? What comes out Weekly?
SELECT title FROM lists WHERE freq = 'Weekly';

-- ? Number of subscribers on our mailing lists?
-- ? how big is the audience
SELECT count(*) FROM subscribers;

-- ? Show each signup year and how many subscribers it has.
-- ? Year by year, how many people joined?
SELECT signupYr, count(*) FROM subscribers GROUP BY signupYr;

-- ? Which subjects include the word Sale?
-- ? Find headlines that mention Sale.
SELECT subject FROM mailings WHERE subject LIKE '%Sale%';

-- ? How many distinct sources are there?
-- ? In how many different ways did people find us?
SELECT count(DISTINCT source) FROM subscribers;
