CREATE TABLE Persons (Person_ID int PRIMARY KEY, Full_Name text, Town text, Birth_Yr int, Is_Solicitor text);
CREATE TABLE Wills (Will_ID int PRIMARY KEY, Testator text, Town text, Signed_Date text, Proved_Date text, Gross_Val int, Net_Val int, Pages int, Executor int REFERENCES Persons(Person_ID), Witness int REFERENCES Persons(Person_ID), Contested text);
CREATE TABLE Bequests (ID int PRIMARY KEY, Under_Will int REFERENCES Wills(Will_ID), Heir int REFERENCES Persons(Person_ID), Asset_Type text, Amt int, Relation text);
INSERT INTO Persons VALUES (1,'Ruth Amory','Selby Cross',1958,'T'),(2,'Tom Ferris','Oakham Vale',1984,'F'),(3,'Una Blake','Selby Cross',1999,'F');
INSERT INTO Wills VALUES (1,'Agnes Ferris','Oakham Vale','2009-05-12','2021-02-03',310000,270000,6,1,3,'F'),(2,'Walter Blake','Selby Cross','2018-09-30','2023-07-14',88000,61000,2,2,1,'T');
INSERT INTO Bequests VALUES (1,1,2,'Cash',50000,'Son'),(2,1,3,'Shares',12000,'Niece'),(3,2,3,'Cash',61000,'Daughter');

-- ? Who is the executor of the will of Agnes Ferris?
-- ? Who is in charge of carrying out the last wishes of Agnes Ferris?
SELECT T2.Full_Name FROM Wills AS T1 JOIN Persons AS T2 ON T1.Executor = T2.Person_ID WHERE T1.Testator = 'Agnes Ferris';

-- ? Who is the witness of the will of Agnes Ferris?
-- ? Who watched Agnes Ferris sign?
SELECT T2.Full_Name FROM Wills AS T1 JOIN Persons AS T2 ON T1.Witness = T2.Person_ID WHERE T1.Testator = 'Agnes Ferris';

-- ? Who are the different heirs in the will of Agnes Ferris?
-- ? Who inherits from Agnes Ferris? Name each person once.
SELECT DISTINCT T3.Full_Name FROM Wills AS T1 JOIN Bequests AS T2 ON T1.Will_ID = T2.Under_Will JOIN Persons AS T3 ON T2.Heir = T3.Person_ID WHERE T1.Testator = 'Agnes Ferris';

-- ? Testators whose gross value exceeds 80000.
-- ? Who left more than 80000 before debts are taken off?
SELECT Testator FROM Wills WHERE Gross_Val > 80000;

-- ? Testators whose net value exceeds 80000.
-- ? Who left more than 80000 after debts are taken off?
SELECT Testator FROM Wills WHERE Net_Val > 80000;

-- ? Which testator's will was signed most recently?
-- ? Who was the last to put pen to a will?
SELECT Testator FROM Wills ORDER BY Signed_Date DESC LIMIT 1;

-- ? Which testator's will was proved most recently?
-- ? Whose estate was the last to be granted probate?
SELECT Testator FROM Wills ORDER BY Proved_Date DESC LIMIT 1;

-- ? What is the latest proved date?
-- ? When was probate last granted?
SELECT max(Proved_Date) FROM Wills;

-- ? How many bequests has Una Blake as heir?
-- ? How many legacies were left to Una Blake?
SELECT count(*) FROM Bequests AS T1 JOIN Persons AS T2 ON T1.Heir = T2.Person_ID WHERE T2.Full_Name = 'Una Blake';

-- ? What total amount of bequests has Una Blake as heir?
-- ? How much was left to Una Blake?
SELECT sum(T1.Amt) FROM Bequests AS T1 JOIN Persons AS T2 ON T1.Heir = T2.Person_ID WHERE T2.Full_Name = 'Una Blake';

-- ? Show ids of wills whose town is Selby Cross.
-- ? Which estates are from Selby Cross? Ids.
SELECT Will_ID FROM Wills WHERE Town = 'Selby Cross';

-- ? Show ids of wills whose executor's town is Selby Cross.
-- ? Which estates are administered by someone from Selby Cross? Ids.
SELECT T1.Will_ID FROM Wills AS T1 JOIN Persons AS T2 ON T1.Executor = T2.Person_ID WHERE T2.Town = 'Selby Cross';

-- ? Which testators made no bequest of Shares?
-- ? Who among the deceased left Shares to nobody?
SELECT Testator FROM Wills WHERE Will_ID NOT IN (SELECT Under_Will FROM Bequests WHERE Asset_Type = 'Shares');

-- ? Which testators made a bequest that is not Shares?
-- ? Who among the deceased left somebody something other than Shares?
SELECT Testator FROM Wills WHERE Will_ID IN (SELECT Under_Will FROM Bequests WHERE Asset_Type != 'Shares');

-- ? Ids of persons who are both an executor and an heir.
-- ? Who administers some estate and also inherits something? Ids only.
SELECT Executor FROM Wills INTERSECT SELECT Heir FROM Bequests;

-- ? Ids of persons who are either an executor or an heir.
-- ? Who administers some estate or else inherits something? Ids only.
SELECT Executor FROM Wills UNION SELECT Heir FROM Bequests;

-- ? Testators of wills with more than 2 pages.
-- ? Whose last wishes run to over 2 sheets?
SELECT Testator FROM Wills WHERE Pages > 2;

-- ? Testators of wills with more than 2 bequests.
-- ? Whose last wishes contain over 2 legacies?
SELECT T1.Testator FROM Wills AS T1 JOIN Bequests AS T2 ON T1.Will_ID = T2.Under_Will GROUP BY T1.Will_ID HAVING count(*) > 2;

-- ? For contested wills, give the testator and the signed and proved dates. Also the net and gross values.
-- ? Where there was a dispute, who died, when did they sign, when was probate granted, and what was the worth after and before debts?
SELECT Testator, Signed_Date, Proved_Date, Net_Val, Gross_Val FROM Wills WHERE Contested = 'T';

-- ? Show the total amount, the number of bequests and the asset type for each asset type.
-- ? By sort of property: combined worth, how many legacies, and lastly the sort itself.
SELECT sum(Amt), count(*), Asset_Type FROM Bequests GROUP BY Asset_Type;

-- ? List the testators in ascending order of pages.
-- ? Name the deceased, from the briefest will to the lengthiest.
SELECT Testator FROM Wills ORDER BY Pages ASC;

-- ? List the testators in descending order of net value.
-- ? Name the deceased from richest to poorest once debts are paid.
SELECT Testator FROM Wills ORDER BY Net_Val DESC;

-- ? Full names of non-solicitors of Selby Cross with a birth year after 1990.
-- ? Who in Selby Cross was born later than 1990 and isn't a lawyer?
SELECT Full_Name FROM Persons WHERE Is_Solicitor = 'F' AND Town = 'Selby Cross' AND Birth_Yr > 1990;

-- ? Asset types and amounts of the bequests under the will with the highest gross value.
-- ? In the biggest estate before debts, what sort of thing was each legacy and what was it worth?
SELECT Asset_Type, Amt FROM Bequests WHERE Under_Will = (SELECT Will_ID FROM Wills ORDER BY Gross_Val DESC LIMIT 1);

-- ? Which relations have a total amount of Cash bequests above 55000?
-- ? What kinds of kin got over 55000 in Cash altogether?
SELECT Relation FROM Bequests WHERE Asset_Type = 'Cash' GROUP BY Relation HAVING sum(Amt) > 55000;

-- ? Will you tell me how many persons are solicitors?
-- ? how many lawyers on file
SELECT count(*) FROM Persons WHERE Is_Solicitor = 'T';

-- ? Birth year of Tom Ferris?
-- ? When was Tom Ferris born?
SELECT Birth_Yr FROM Persons WHERE Full_Name = 'Tom Ferris';

-- ? What is the average amount that a will bequeaths to an heir in one bequest?
-- ? How big is the mean legacy?
SELECT avg(Amt) FROM Bequests;

-- ? How many distinct asset types are bequeathed?
-- ? People leave how many different sorts of property?
SELECT count(DISTINCT Asset_Type) FROM Bequests;

-- ? Least frequent relation in bequests?
-- ? Which kind of kin is remembered most rarely?
SELECT Relation FROM Bequests GROUP BY Relation ORDER BY count(*) ASC LIMIT 1;

-- ? Find persons whose full name contains Blake.
-- ? Anyone living on file with Blake in their name? List them.
SELECT Full_Name FROM Persons WHERE Full_Name LIKE '%Blake%';
