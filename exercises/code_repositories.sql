CREATE TABLE accounts (id int PRIMARY KEY, login text, full_name text, company text, followers int);
CREATE TABLE licences (code text PRIMARY KEY, licence text, copyleft int);
CREATE TABLE repos (id int PRIMARY KEY, name text, owner int REFERENCES accounts(id), licence text REFERENCES licences(code), lang text, stars int, size_kb int, created_year int, archived int, description text);
CREATE TABLE commits (sha text PRIMARY KEY, repo int REFERENCES repos(id), author int REFERENCES accounts(id), message text, lines_added int, lines_removed int, commit_date text);
CREATE TABLE forks (parent_repo int REFERENCES repos(id), child_repo int REFERENCES repos(id), fork_year int);
INSERT INTO accounts VALUES (1,'quillfox','Ada Renwick','Norvia',320),(2,'tbram','Teo Bramley','Hexalt',45),(3,'yuna7','Yuna Kessel','Norvia',88);
INSERT INTO licences VALUES ('L1','Freehand',0),('L2','Shareback',1);
INSERT INTO repos VALUES (1,'gridlet',1,'L1','Rust',900,4200,2018,0,'A grid parser'),(2,'mossdb',2,'L2','Python',120,880,2015,1,'Tiny database'),(3,'pebble',3,'L1','Java',12,300,2022,0,'Game engine');
INSERT INTO commits VALUES ('a1',1,2,'fix overflow',30,4,'2022-03-01'),('b2',2,1,'add index',210,60,'2020-06-11');
INSERT INTO forks VALUES (1,3,2022),(2,1,2018);

-- ? Which account owns the most repos? Give the id and login.
-- ? What are the id and username of the user having the largest number of repositories?
SELECT T1.id, T1.login FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the full name of the owner of the repo with the most stars?
-- ? Who does the most starred repository belong to? Show the full name.
SELECT T1.full_name FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner ORDER BY T2.stars DESC LIMIT 1;

-- ? List the names and stars of archived repos that have a copyleft licence.
-- ? Among copyleft projects, which ones are archived, and how many stars does each have?
SELECT T1.name, T1.stars FROM repos AS T1 JOIN licences AS T2 ON T1.licence = T2.code WHERE T1.archived = 1 AND T2.copyleft = 1;

-- ? Find the names of the child repos whose parent repo is gridlet.
-- ? What are the names of all repositories that were forked from "gridlet"?
SELECT T3.name FROM repos AS T1 JOIN forks AS T2 ON T1.id = T2.parent_repo JOIN repos AS T3 ON T2.child_repo = T3.id WHERE T1.name = 'gridlet';

-- ? Show the name, language and size of the three oldest repos.
-- ? Which three repositories were created first? List their names, what they are written in and how big they are.
SELECT name, lang, size_kb FROM repos ORDER BY created_year LIMIT 3;

-- ? What are the logins of the authors with commits in both Rust repos and Python repos?
-- ? Find the usernames of people who committed to a project written in Rust and also to one written in Python.
SELECT T1.login FROM accounts AS T1 JOIN commits AS T2 ON T1.id = T2.author JOIN repos AS T3 ON T2.repo = T3.id WHERE T3.lang = 'Rust' INTERSECT SELECT T1.login FROM accounts AS T1 JOIN commits AS T2 ON T1.id = T2.author JOIN repos AS T3 ON T2.repo = T3.id WHERE T3.lang = 'Python';

-- ? What is the total of lines added by authors from the company Norvia?
-- ? How many lines did the people who work at Norvia add in all?
SELECT sum(T1.lines_added) FROM commits AS T1 JOIN accounts AS T2 ON T1.author = T2.id WHERE T2.company = 'Norvia';

-- ? Give the average stars of the repos that have no commits.
-- ? For repositories that nobody has committed to, what is the mean number of stars?
SELECT avg(stars) FROM repos WHERE id NOT IN (SELECT repo FROM commits);

-- ? For each licence, show its name and the number of repos that are not archived.
-- ? List the licence names together with how many unarchived projects use each.
SELECT T1.licence, count(*) FROM licences AS T1 JOIN repos AS T2 ON T1.code = T2.licence WHERE T2.archived = 0 GROUP BY T1.code;

-- ? Which licence code is used by the fewest repos?
-- ? Return the code of the least common licence among the repositories.
SELECT licence FROM repos GROUP BY licence ORDER BY count(*) LIMIT 1;

-- ? Show the repo name and commit date for the commits with 'fix' in the message.
-- ? Some commit messages contain the word fix. In which repository and when were they made?
SELECT T1.name, T2.commit_date FROM repos AS T1 JOIN commits AS T2 ON T1.id = T2.repo WHERE T2.message LIKE '%fix%';

-- ? What is the name and description of the repo that is parent of the most forks?
-- ? Which project has been forked the most times? Give its name and description.
SELECT T1.name, T1.description FROM repos AS T1 JOIN forks AS T2 ON T1.id = T2.parent_repo GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the full names of accounts that do not own any Java repo.
-- ? Which users have no repository written in Java? Give their real names.
SELECT full_name FROM accounts WHERE id NOT IN (SELECT owner FROM repos WHERE lang = 'Java');

-- ? List the sha and the sum of lines added and lines removed for each commit of mossdb.
-- ? For the commits made to mossdb, show the hash and the added plus removed lines.
SELECT T1.sha, T1.lines_added + T1.lines_removed FROM commits AS T1 JOIN repos AS T2 ON T1.repo = T2.id WHERE T2.name = 'mossdb';

-- ? How many languages have total stars over 500?
-- ? Count the programming languages whose repositories together got more than 500 stars.
SELECT count(*) FROM (SELECT lang FROM repos GROUP BY lang HAVING sum(stars) > 500);

-- ? What are the distinct licence names of the repos that Teo Bramley has commits in?
-- ? Teo Bramley committed to some projects. Under which different licences are they released?
SELECT DISTINCT T1.licence FROM licences AS T1 JOIN repos AS T2 ON T1.code = T2.licence JOIN commits AS T3 ON T2.id = T3.repo JOIN accounts AS T4 ON T3.author = T4.id WHERE T4.full_name = 'Teo Bramley';

-- ? Show the logins and companies of the authors who have between 2 and 6 commits.
-- ? Who committed from 2 to 6 times? List their usernames and employers.
SELECT T1.login, T1.company FROM accounts AS T1 JOIN commits AS T2 ON T1.id = T2.author GROUP BY T1.id HAVING count(*) BETWEEN 2 AND 6;

-- ? Find the names of repos with a size smaller than every archived repo.
-- ? Which projects take up less space than the smallest archived one?
SELECT name FROM repos WHERE size_kb < (SELECT min(size_kb) FROM repos WHERE archived = 1);

-- ? List repo names and owner logins, ordered by the owner's followers descending.
-- ? Show each repository with the username of its owner, starting with the most followed owners.
SELECT T1.name, T2.login FROM repos AS T1 JOIN accounts AS T2 ON T1.owner = T2.id ORDER BY T2.followers DESC;

-- ? Give the names of repos that have over 800 stars or are the parent of a fork made after 2020.
-- ? Which repositories were starred more than 800 times or got forked later than 2020?
SELECT name FROM repos WHERE stars > 800 UNION SELECT T1.name FROM repos AS T1 JOIN forks AS T2 ON T1.id = T2.parent_repo WHERE T2.fork_year > 2020;

-- ? For each company, what is the maximum stars of a repo owned by its accounts?
-- ? Show every employer and the highest star count among the repositories that its people own.
SELECT T1.company, max(T2.stars) FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner GROUP BY T1.company;

-- ? How many commits are in the repos owned by quillfox?
-- ? Count the commits made to projects that belong to the user 'quillfox'.
SELECT count(*) FROM commits AS T1 JOIN repos AS T2 ON T1.repo = T2.id JOIN accounts AS T3 ON T2.owner = T3.id WHERE T3.login = 'quillfox';

-- ? How many commits have quillfox as the author?
-- ? Count the commits that were made by the user quillfox.
SELECT count(*) FROM commits AS T1 JOIN accounts AS T2 ON T1.author = T2.id WHERE T2.login = 'quillfox';

-- ? Which logins own a repo under Freehand but none under Shareback?
-- ? Give the usernames of those who have a Freehand licensed project and do not have a Shareback licensed one.
SELECT T1.login FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner JOIN licences AS T3 ON T2.licence = T3.code WHERE T3.licence = 'Freehand' EXCEPT SELECT T1.login FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner JOIN licences AS T3 ON T2.licence = T3.code WHERE T3.licence = 'Shareback';

-- ? Show the names of the Rust or Java repos created in 2018 or later.
-- ? Which projects are written in either Rust or Java and were started no earlier than 2018?
SELECT name FROM repos WHERE (lang = 'Rust' OR lang = 'Java') AND created_year >= 2018;

-- ? What are the message and author's full name of the latest commit in gridlet?
-- ? For the most recent change to gridlet, show its message and the full name of who made it.
SELECT T1.message, T2.full_name FROM commits AS T1 JOIN accounts AS T2 ON T1.author = T2.id JOIN repos AS T3 ON T1.repo = T3.id WHERE T3.name = 'gridlet' ORDER BY T1.commit_date DESC LIMIT 1;

-- ? Which repos have average lines removed per commit above 50? Show id and name.
-- ? Find the ids and names of the repositories whose commits delete more than 50 lines on average.
SELECT T1.id, T1.name FROM repos AS T1 JOIN commits AS T2 ON T1.id = T2.repo GROUP BY T1.id HAVING avg(T2.lines_removed) > 50;

-- ? What are the minimum and average size of repos under the Shareback licence?
-- ? How big is the smallest Shareback project, and how big are they on average?
SELECT min(T1.size_kb), avg(T1.size_kb) FROM repos AS T1 JOIN licences AS T2 ON T1.licence = T2.code WHERE T2.licence = 'Shareback';

-- ? List the full names of the accounts in the same company as yuna7.
-- ? Who works where the user yuna7 works? Give full names.
SELECT full_name FROM accounts WHERE company = (SELECT company FROM accounts WHERE login = 'yuna7');

-- ? Give the logins of the two authors with the highest total lines added.
-- ? Which two users added the most lines overall? Show their usernames.
SELECT T1.login FROM accounts AS T1 JOIN commits AS T2 ON T1.id = T2.author GROUP BY T1.id ORDER BY sum(T2.lines_added) DESC LIMIT 2;

-- ? Show the author id and number of commits for each author, counting only commits with over 100 lines added.
-- ? For each author id, how many commits added more than 100 lines?
SELECT author, count(*) FROM commits WHERE lines_added > 100 GROUP BY author;

-- ? What are the full names and followers of the accounts that own an archived repo?
-- ? Find the users having an archived project. List their real names and how many people follow them.
SELECT T1.full_name, T1.followers FROM accounts AS T1 JOIN repos AS T2 ON T1.id = T2.owner WHERE T2.archived = 1;
