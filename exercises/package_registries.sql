CREATE TABLE maintainer (id int PRIMARY KEY, login text, realname text, org text, twofa text, joinyear text);
CREATE TABLE package (id int PRIMARY KEY, name text, lang text, licence text, owner int REFERENCES maintainer(id), stars int, weeklydl int, totaldl int, deprecated int);
CREATE TABLE build (buildid int PRIMARY KEY, pkg int REFERENCES package(id), ver text, uploader int REFERENCES maintainer(id), uploaded text, packedkb int, unpackedkb int, filecount int, channel text);
CREATE TABLE dependency (dependent int REFERENCES package(id), required int REFERENCES package(id), scope text);
INSERT INTO maintainer VALUES (1,'kfern','Kai Fern','Open Grove','T','2013'),(2,'dlo','Dina Lowe','Bit Mill','F','2020'),(3,'remy','Remy Ash','Bit Mill','T','2016');
INSERT INTO package VALUES (1,'tidydate','Ruby','MIT',1,840,12000,900000,0),(2,'fastcsv2','Lua','Public Domain',2,95,15000,61000,1);
INSERT INTO build VALUES (1,1,'3.1.0',1,'2024-02-10',48,190,22,'Stable'),(2,2,'0.9.2',1,'2023-11-05',210,260,9,'Nightly');
INSERT INTO dependency VALUES (2,1,'Runtime'),(1,2,'Test');

-- ? Which packages does tidydate depend on? Give their names and licences.
-- ? List the name and licence of the packages required by tidydate.
SELECT T3.name, T3.licence FROM dependency AS T1 JOIN package AS T2 ON T1.dependent = T2.id JOIN package AS T3 ON T1.required = T3.id WHERE T2.name = 'tidydate';

-- ? Which packages depend on tidydate? Give their names and licences.
-- ? List the name and licence of the packages that require tidydate.
SELECT T2.name, T2.licence FROM dependency AS T1 JOIN package AS T2 ON T1.dependent = T2.id JOIN package AS T3 ON T1.required = T3.id WHERE T3.name = 'tidydate';

-- ? What are the total downloads and the stars of the package fastcsv2?
-- ? How many times has fastcsv2 been downloaded in all, and how many stars has it?
SELECT totaldl, stars FROM package WHERE name = 'fastcsv2';

-- ? What is the total of weekly downloads over all packages written in Ruby?
-- ? How many downloads per week do the Ruby language packages get together?
SELECT sum(weeklydl) FROM package WHERE lang = 'Ruby';

-- ? Which package is required by the most packages? Show its id and name.
-- ? Give the id and name of the package with the greatest number of dependents.
SELECT T1.id, T1.name FROM package AS T1 JOIN dependency AS T2 ON T1.id = T2.required GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Which package requires the most packages? Show its id and name.
-- ? Give the id and name of the package that depends on the greatest number of others.
SELECT T1.id, T1.name FROM package AS T1 JOIN dependency AS T2 ON T1.id = T2.dependent GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? List the version, the packed and unpacked sizes and the file count of each Stable build of tidydate.
-- ? What Stable channel builds does tidydate have? Show the version, kilobytes packed and unpacked, and number of files.
SELECT T1.ver, T1.packedkb, T1.unpackedkb, T1.filecount FROM build AS T1 JOIN package AS T2 ON T1.pkg = T2.id WHERE T1.channel = 'Stable' AND T2.name = 'tidydate';

-- ? Find the distinct logins of maintainers without two-factor authentication who own a package with over 10000 weekly downloads.
-- ? Which maintainers have two factor turned off and own a package downloaded more than 10000 times a week? Give each login once.
SELECT DISTINCT T1.login FROM maintainer AS T1 JOIN package AS T2 ON T1.id = T2.owner WHERE T1.twofa = 'F' AND T2.weeklydl > 10000;

-- ? What are the names of the packages owned by Kai Fern?
-- ? List the packages whose owner has the real name Kai Fern.
SELECT T1.name FROM package AS T1 JOIN maintainer AS T2 ON T1.owner = T2.id WHERE T2.realname = 'Kai Fern';

-- ? What are the different names of the packages for which Kai Fern uploaded a build?
-- ? List the distinct packages having a build whose uploader has the real name Kai Fern.
SELECT DISTINCT T1.name FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg JOIN maintainer AS T3 ON T2.uploader = T3.id WHERE T3.realname = 'Kai Fern';

-- ? How many deprecated packages are still required by some package?
-- ? Count the packages that are deprecated and that something depends on.
SELECT count(*) FROM package WHERE deprecated = 1 AND id IN (SELECT required FROM dependency);

-- ? Show the names and stars of packages that depend on nothing, most starred first.
-- ? Which packages require no other package? List name and star count in descending order of stars.
SELECT name, stars FROM package WHERE id NOT IN (SELECT dependent FROM dependency) ORDER BY stars DESC;

-- ? Which maintainers own both a Ruby package and a Lua package? Give real name and organisation.
-- ? Find the real names and organizations of those who are owner of packages in Ruby as well as in Lua.
SELECT T1.realname, T1.org FROM maintainer AS T1 JOIN package AS T2 ON T1.id = T2.owner WHERE T2.lang = 'Ruby' INTERSECT SELECT T1.realname, T1.org FROM maintainer AS T1 JOIN package AS T2 ON T1.id = T2.owner WHERE T2.lang = 'Lua';

-- ? For each language, what is the number of non-deprecated packages and their average stars?
-- ? Ignoring deprecated packages, show each language, its package count and the mean number of stars.
SELECT lang, count(*), avg(stars) FROM package WHERE deprecated = 0 GROUP BY lang;

-- ? Which licences are used in at least 3 different languages?
-- ? List the licences whose packages span 3 or more distinct languages.
SELECT licence FROM package GROUP BY licence HAVING count(DISTINCT lang) >= 3;

-- ? Which organisation's maintainers own packages with the most stars in total?
-- ? Give the organization with the highest sum of stars over the packages its maintainers own.
SELECT T1.org FROM maintainer AS T1 JOIN package AS T2 ON T1.id = T2.owner GROUP BY T1.org ORDER BY sum(T2.stars) DESC LIMIT 1;

-- ? Which organisation's maintainer owns the package with the most stars?
-- ? Give the organization of the owner of the most starred package.
SELECT T1.org FROM maintainer AS T1 JOIN package AS T2 ON T1.id = T2.owner ORDER BY T2.stars DESC LIMIT 1;

-- ? List the versions and upload dates of the builds of the package with the most total downloads.
-- ? For the most downloaded package of all time, show each build's version and when it was uploaded.
SELECT ver, uploaded FROM build WHERE pkg = (SELECT id FROM package ORDER BY totaldl DESC LIMIT 1);

-- ? Which packages have more than 5 builds uploaded since 2024-01-01? Give the name and the number of such builds.
-- ? Counting builds uploaded on or after 2024-01-01, list the package names with over 5 and their counts.
SELECT T1.name, count(*) FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg WHERE T2.uploaded >= '2024-01-01' GROUP BY T1.id HAVING count(*) > 5;

-- ? Which packages have a build with more than 5 files uploaded since 2024-01-01? Give distinct names.
-- ? List the different package names with a build uploaded on or after 2024-01-01 whose file count is over 5.
SELECT DISTINCT T1.name FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg WHERE T2.filecount > 5 AND T2.uploaded >= '2024-01-01';

-- ? Find the packages that have Nightly builds but no Stable build.
-- ? What are the names of packages built on the Nightly channel and never on the Stable channel?
SELECT T1.name FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg WHERE T2.channel = 'Nightly' EXCEPT SELECT T1.name FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg WHERE T2.channel = 'Stable';

-- ? How many builds were uploaded by someone other than the owner of the package?
-- ? Count the builds whose uploader is not the package's owner.
SELECT count(*) FROM build AS T1 JOIN package AS T2 ON T1.pkg = T2.id WHERE T1.uploader != T2.owner;

-- ? Show the logins of maintainers who joined between 2012 and 2016 and own no package.
-- ? Which maintainers with a join year from 2012 to 2016 are not the owner of anything? Give logins.
SELECT login FROM maintainer WHERE joinyear BETWEEN 2012 AND 2016 AND id NOT IN (SELECT owner FROM package);

-- ? What is the largest unpacked size of any build of a package under the MIT licence?
-- ? Give the maximum unpacked kilobytes among builds of MIT licensed packages.
SELECT max(T1.unpackedkb) FROM build AS T1 JOIN package AS T2 ON T1.pkg = T2.id WHERE T2.licence = 'MIT';

-- ? Show the package name, version and uploader login of the 3 smallest builds by packed size.
-- ? Which 3 builds take the least space when packed? List the name of the package, the version and the login of who uploaded it.
SELECT T2.name, T1.ver, T3.login FROM build AS T1 JOIN package AS T2 ON T1.pkg = T2.id JOIN maintainer AS T3 ON T1.uploader = T3.id ORDER BY T1.packedkb ASC LIMIT 3;

-- ? How many dependencies are there in each scope?
-- ? List each dependency scope and its count.
SELECT scope, count(*) FROM dependency GROUP BY scope;

-- ? List the distinct names of packages that have a Runtime dependency on a deprecated package.
-- ? Which different packages require a deprecated package with scope Runtime?
SELECT DISTINCT T2.name FROM dependency AS T1 JOIN package AS T2 ON T1.dependent = T2.id JOIN package AS T3 ON T1.required = T3.id WHERE T1.scope = 'Runtime' AND T3.deprecated = 1;

-- ? Which packages have more than 500 stars or more than 20 builds?
-- ? Name the packages that either were starred over 500 times or have over 20 builds.
SELECT name FROM package WHERE stars > 500 UNION SELECT T1.name FROM package AS T1 JOIN build AS T2 ON T1.id = T2.pkg GROUP BY T1.id HAVING count(*) > 20;

-- ? Which packages have more than 500 stars or more than 20000 weekly downloads?
-- ? Name the packages that either were starred over 500 times or are downloaded over 20000 times a week.
SELECT name FROM package WHERE stars > 500 OR weeklydl > 20000;

-- ? Which Lua packages get more weekly downloads than the average Ruby package? Show name and licence.
-- ? Give the names and licences of packages in Lua whose weekly downloads exceed the mean for Ruby packages.
SELECT name, licence FROM package WHERE lang = 'Lua' AND weeklydl > (SELECT avg(weeklydl) FROM package WHERE lang = 'Ruby');

-- ? Who has uploaded the most builds? Give the login, real name and year joined.
-- ? Show the login and real name of the most frequent uploader, and when they joined.
SELECT T1.login, T1.realname, T1.joinyear FROM maintainer AS T1 JOIN build AS T2 ON T1.id = T2.uploader GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? For each channel, how many files do its builds contain altogether?
-- ? Show every channel with the sum of the file counts of its builds.
SELECT channel, sum(filecount) FROM build GROUP BY channel;
